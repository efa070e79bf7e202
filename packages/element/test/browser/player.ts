// What a player does and sees, in a real browser.
import { resetDevice, resetMouse, sendKeys, sendMouse } from '@snake/tooling/commands';
import type { SnakeGame } from '../../src/index.js';
import { cleanUp, find } from '../fixture.js';

export * from '../fixture.js';

// The originals, so that a test which counts frames and timers does not count these.
const { requestAnimationFrame, setTimeout } = window;

/** A game that never moves by itself, so that a test can `step()` it at its own pace. */
export const still = 'speed="0.1" food="0" motion="step"';
/** A game that moves briskly and never ends. */
export const endless = 'speed="50" food="0" wrap';

export const delay = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export async function frames(count = 3): Promise<void> {
  for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
}

export async function until(condition: () => unknown): Promise<void> {
  for (const start = Date.now(); !condition(); await delay(10)) {
    if (Date.now() - start > 20_000) throw new Error(`Never true: ${condition}`);
  }
}

export async function press(...keys: string[]): Promise<void> {
  for (const key of keys) await sendKeys({ press: key === 'Space' ? ' ' : key });
}

/** A point of an element, given as fractions of its width and height. */
export function pointOf(target: Element, x = 0.5, y = 0.5): [number, number] {
  const { left, top, width, height } = target.getBoundingClientRect();
  return [Math.round(left + width * x), Math.round(top + height * y)];
}

export const click = (target: Element, x?: number, y?: number) =>
  sendMouse({ type: 'click', position: pointOf(target, x, y) });

/** Clicks a corner of the board, clear of any screen's panel. */
export const clickBoard = (element: SnakeGame) => click(find(element, '.board'), 0.06, 0.06);

/** The way that a snake goes on its next tick. */
export function nextMove(element: SnakeGame, player = 0): string {
  const game = element.game.clone();
  game.step();
  return game.snakes[player].direction;
}

const undo: (() => void)[] = [];

/** Replaces a property until the end of the test. */
export function stub(owner: any, name: string, value: unknown): void {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { configurable: true, writable: true, value });
  undo.push(() =>
    original ? Object.defineProperty(owner, name, original) : Reflect.deleteProperty(owner, name),
  );
}

/** Counts the frames and timers that are asked for from now on, and those still to come. */
export function watchClocks() {
  const clocks = { frames: 0, timers: 0, pending: new Set<string>() };
  for (const [kind, set, clear] of [
    ['frames', 'requestAnimationFrame', 'cancelAnimationFrame'],
    ['timers', 'setTimeout', 'clearTimeout'],
    ['timers', 'setInterval', 'clearInterval'],
  ] as const) {
    const [realSet, realClear] = [window[set], window[clear]] as any[];
    stub(window, set, (callback: (time: number) => void, ms?: number) => {
      clocks[kind]++;
      const id = realSet((time: number) => {
        if (set !== 'setInterval') clocks.pending.delete(kind + id);
        callback(time);
      }, ms);
      clocks.pending.add(kind + id);
      return id;
    });
    stub(window, clear, (id: number) => {
      clocks.pending.delete(kind + id);
      realClear(id);
    });
  }
  return clocks;
}

/** Hides or shows the tab. No driver can do that to a page and go on talking to it. */
export function setTabHidden(hidden: boolean): void {
  stub(document, 'hidden', hidden);
  document.dispatchEvent(new Event('visibilitychange'));
}

beforeEach(cleanUp);
afterEach(async () => {
  while (undo.length) undo.pop()!();
  cleanUp();
  scrollTo(0, 0);
  await resetMouse();
  await resetDevice();
});
