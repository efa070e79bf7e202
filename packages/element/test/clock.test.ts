import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { cleanUp, mount } from './fixture.js';

/** A screen that refreshes at this rate, on the fake clock. */
function useScreen(hertz: number): void {
  const period = 1000 / hertz;
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
  vi.stubGlobal('requestAnimationFrame', (callback: FrameRequestCallback) => {
    const at = (Math.floor(performance.now() / period + 1e-6) + 1) * period;
    return setTimeout(() => callback(at), Math.ceil(at - performance.now()));
  });
}

beforeEach(() => {
  vi.useFakeTimers();
});
afterEach(() => {
  cleanUp();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

describe.each(['smooth', 'step'])('the clock with %s motion', (motion) => {
  const endless = `wrap food="0" motion="${motion}"`;

  it.each([30, 60, 75, 144, 360])('plays the same ticks in ten seconds at %i Hz', async (hertz) => {
    useScreen(hertz);
    for (const tickMs of [17, 125]) {
      const element = await mount(`${endless} speed="${tickMs}ms" autostart`);
      vi.advanceTimersByTime(10_000);
      expect(Math.abs(element.game.tick - Math.floor(10_000 / tickMs))).toBeLessThanOrEqual(1);
    }
  });

  it('is one loop at the set speed after 50 mixed calls', async () => {
    useScreen(60);
    const element = await mount(endless);
    for (let i = 0; i < 50; i++) {
      element[['start', 'pause', 'resume', 'restart'][(i * i + (i >> 2)) % 4]]();
      vi.advanceTimersByTime(i);
    }
    element.restart();
    expect(vi.getTimerCount()).toBe(1);
    vi.advanceTimersByTime(1050);
    expect(element.game.tick).toBe(8);
  });

  it('lets a full tick pass after a resume', async () => {
    useScreen(360);
    const element = await mount(`${endless} autostart`);
    vi.advanceTimersByTime(120);
    element.pause();
    vi.advanceTimersByTime(5000);
    element.resume();
    vi.advanceTimersByTime(120);
    expect(element.game.tick).toBe(0);
    vi.advanceTimersByTime(10);
    expect(element.game.tick).toBe(1);
  });
});
