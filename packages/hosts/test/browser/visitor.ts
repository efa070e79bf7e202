// What a visitor does in a host page.
import { browser, needs, sendMouse, skip, touch, type Point } from '@snake/tooling/commands';
import type { SnakeGame } from '@snake/element';
import { delay, find, frames, pointOf } from '../../../element/test/browser/player.js';

export * from '../../../element/test/browser/player.js';

/** Pixels a move: a finger that creeps, and one that hurries. */
export const paces = [2, 17];

export const boardOf = (element: SnakeGame) => find(element, '[part~=board]');

/** A place on the board that no card or button covers, with room to swipe right or up from it. */
export const onBoard = (element: SnakeGame) => pointOf(boardOf(element), 0.35, 0.5);

/** Long enough for a host to have reacted, where a test holds that it does not. */
export const settle = () => delay(250).then(() => frames());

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

/** Loads a style sheet of a library. */
export function loadStyles(path: string): Promise<unknown> {
  const href = new URL(`../../node_modules/${path}`, import.meta.url).href;
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  document.head.append(link);
  return new Promise((resolve, reject) =>
    Object.assign(link, { onload: resolve, onerror: reject }),
  );
}
