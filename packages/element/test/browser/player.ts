// What a player does and sees, in a real browser.
import {
  browser,
  needs,
  resetDevice,
  sendKeys,
  sendMouse,
  skip,
  touch,
  type Point,
} from '@snake/tooling/commands';
import { FakeClock, FRAME_MS } from '@snake/tooling/fake-clock';
import type { SnakeGame } from '../../src/index.js';
import { cleanUp, find } from '../fixture.js';

export * from '../fixture.js';

// The originals, which neither the fake clock nor a count of frames and timers sees.
const { Date, requestAnimationFrame, setTimeout } = window;

const undo: (() => void)[] = [];

/** A game that never moves by itself, so that a test can `step()` it at its own pace. */
export const still = 'speed="0.1" food="0" motion="step"';
/** A game that moves briskly and never ends. */
export const endless = 'speed="50" food="0" wrap';

let clock: FakeClock | undefined;

/** Stops time until the end of the test, but for `wait`, `stall`, `frames` and `until`. */
export function useFakeClock(): void {
  clock = new FakeClock();
  undo.push(() => {
    clock!.release();
    clock = undefined;
  });
}

const realFrame = () => new Promise(requestAnimationFrame);

/** Lets observers report what has moved or changed size. No time passes on the fake clock. */
export async function observersReport(): Promise<void> {
  // They measure after a frame's callbacks, and may report in a task after that frame.
  for (let i = 0; i < 3; i++) await realFrame();
}

/** Plays this much time on the fake clock, at once. Observers hear nothing meanwhile. */
export async function wait(ms: number): Promise<void> {
  await clock!.advance(ms);
  clock!.advanceAnimations(ms);
}

/** Freezes the page for this long on the fake clock. */
export const stall = (ms: number) => clock!.stall(ms);

/** Sleeps in real time, for what no fake clock reaches: scrolling, flings and other windows. */
export const delay = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Waits for real frames. On the fake clock, each is also one frame's time. */
export async function frames(count = 3): Promise<void> {
  for (let i = 0; i < count; i++) {
    await realFrame();
    await clock?.advance(FRAME_MS);
  }
}

export async function until(condition: () => unknown): Promise<void> {
  for (const start = Date.now(); !condition(); await (clock ? frames(1) : delay(10))) {
    if (Date.now() - start > 20_000) throw new Error(`Never true: ${condition}`);
  }
}

/** Awaits a library's work, and keeps the fake clock going for the timers that it sets. */
export async function finished<Result>(work: Promise<Result>): Promise<Result> {
  let isSettled = false;
  const watched = work.finally(() => (isSettled = true));
  while (clock && !isSettled) await clock.advance(1);
  return watched;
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

/** Drags a finger from a point, by `pace` pixels a move. */
export async function swipe([x, y]: Point, [byX, byY]: Point, pace = 8): Promise<void> {
  await frames();
  await touch.drag([x, y], [x + byX, y + byY], pace);
  await frames();
}

export async function dragMouse([x, y]: Point, [byX, byY]: Point): Promise<void> {
  await sendMouse({ type: 'move', position: [x, y] });
  await sendMouse({ type: 'down' });
  for (let i = 1; i <= 12; i++) {
    const position = [x + (byX * i) / 12, y + (byY * i) / 12].map(Math.round) as [number, number];
    await sendMouse({ type: 'move', position });
  }
  await sendMouse({ type: 'up' });
  await frames();
}

/** Waits out a fling or a smooth scroll, which would spill into the next step or test. */
export async function scrollingEnds(scroller = document.scrollingElement!): Promise<void> {
  for (let top = NaN; top !== scroller.scrollTop; await delay(120)) top = scroller.scrollTop;
}

export function needsTouchScrolling(test: Mocha.Context): void {
  needs(test, 'touch');
  if (browser === 'firefox') skip(test, "its driver's touches do not scroll");
}

/** The way that a snake goes on its next tick. */
export function nextMove(element: SnakeGame, player = 0): string {
  const game = element.game.clone();
  game.step();
  return game.snakes[player].direction;
}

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
  await resetDevice();
});
