import { verifyReplay } from '@snake/core';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { cleanUp, details, find, log, mount, textOf } from './fixture.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  cleanUp();
  vi.useRealTimers();
});

const endless = 'motion="step" wrap food="0"';

describe('a time', () => {
  it.each(
    [
      ['90s', '90 S', ' 90 sec ', '90 seconds', '90', '90000', '90,000ms', '９０ｓ'],
      ['1:30', '01:30', '0:01:30', '1:30 min', '１：３０'],
      ['1.5 min', '1,5min', '1.5m', '1.5 minutes', '1m30s', '1 min 30 sec', '0.025h'],
    ].flat(),
  )('%j is a minute and a half', async (text) => {
    const { game } = await mount(`time-limit="${text}"`);
    expect([game.options.maxMs, log.warnings]).toEqual([90_000, []]);
  });

  it.each([
    '2',
    '3600',
    '1.30',
    '1:75',
    '1h30',
    '0s',
    '-5s',
    '25h',
    'soon',
    '90 cats',
    's',
    '1.500s',
  ])('%j is refused, and the rest plays', async (text) => {
    const { game } = await mount(`time-limit="${text}" lives="2"`);
    expect([game.options.maxMs, game.options.lives]).toEqual([undefined, 2]);
    expect(log.warnings).toEqual([expect.stringContaining(`time-limit="${text}" is ignored`)]);
  });
});

describe('time-limit', () => {
  it('lasts its time of play, whatever the speed and the pauses', async () => {
    const rules = '{"speedUp":{"every":1,"byMs":20,"minMs":40}}';
    const element = await mount(`${endless} time-limit="1 min" seed="s" rules='${rules}'`);
    element.start();
    await vi.advanceTimersByTimeAsync(30_000);
    element.pause();
    await vi.advanceTimersByTimeAsync(60_000);
    expect(textOf(element, '[part~=time-reading]')).toBe('Time 00:30');
    element.resume();
    await vi.advanceTimersByTimeAsync(29_500);
    expect(element.game.status).toBe('playing');
    await vi.advanceTimersByTimeAsync(1000);
    expect(details('end')).toMatchObject([{ reason: 'time', elapsedMs: 60_000 }]);
    expect(textOf(element, '[part~=time-reading]')).toBe('Time 00:00');
    expect(textOf(element, '.panel')).toContain('Time is up');
    expect(verifyReplay(details('end')[0].replay, element.game.options).ok).toBe(true);
  });

  it.each(['', 'hud="none"'])('shows and speaks the last ten seconds with %j', async (hud) => {
    const element = await mount(`${endless} time-limit="12s" ${hud}`);
    element.start();
    await vi.advanceTimersByTimeAsync(1500);
    expect(find(element, '[part~=countdown], [part~=urgent]')).toBeNull();
    await vi.advanceTimersByTimeAsync(1000);
    expect(textOf(element, '[part~=countdown]')).toBe('10');
    expect(!find(element, '[part~=urgent]')).toBe(!!hud);
    await vi.advanceTimersByTimeAsync(7000);
    expect(textOf(element, '[part~=countdown]')).toBe('3');
    expect(textOf(element, '[role=status]')).toBe('Time 00:10');
  });
});
