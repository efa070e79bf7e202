// What a visitor does in a host page.
import type { SnakeGame } from '@snake/element';
import {
  delay,
  find,
  frames,
  observersReport,
  pointOf,
  wait,
} from '../../../element/test/browser/player.js';

export * from '../../../element/test/browser/player.js';

/** Pixels a move: a finger that creeps, and one that hurries. */
export const paces = [2, 17];

export const boardOf = (element: SnakeGame) => find(element, '[part~=board]');

/** A place on the board that no card or button covers, with room to swipe right or up from it. */
export const onBoard = (element: SnakeGame) => pointOf(boardOf(element), 0.35, 0.5);

/** Long enough on the fake clock for a host to have reacted, where a test holds that it does not. */
export async function settle(): Promise<void> {
  await observersReport();
  await wait(250);
  await frames();
}

/** The same in real time, for another window and for a library's own physics. */
export const settleInRealTime = () => delay(250).then(() => frames());

/** Loads a style sheet of a library. */
export function loadStyles(path: string): Promise<unknown> {
  const href = new URL(`../../node_modules/${path}`, import.meta.url).href;
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  document.head.append(link);
  return new Promise((resolve, reject) =>
    Object.assign(link, { onload: resolve, onerror: reject }),
  );
}
