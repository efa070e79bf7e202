// Runs the manual's snippet for saved games as a page would, visit after visit.
import { afterEach, describe, expect, it } from 'vitest';
import manual from '../../../docs/embedding.md?raw';
import type { SnakeGame } from '../src/index.js';
import { stepToEnd } from './fixture.js';

const snippet = /## Save a game over a reload\s+```ts\nimport .*([^`]+)/.exec(manual)![1];

/** Opens the page, acts and leaves. Gives the status and tick that the page opened with. */
function visit(act?: (element: SnakeGame) => void) {
  let leave = () => {};
  const run = new Function('addEventListener', `${snippet}; return element;`);
  const element: SnakeGame = run((_: string, listener: () => void) => (leave = listener));
  const { status, tick } = element.game;
  act?.(element);
  leave();
  element.remove();
  return [status, tick];
}

afterEach(() => sessionStorage.clear());

describe('the snippet for saved games', () => {
  it('saves nothing of a game that never started', () => {
    visit();
    expect(sessionStorage.length).toBe(0);
  });

  it('brings back a game under way until it has ended', () => {
    visit((element) => element.step());
    expect(visit()).toEqual(['paused', 1]);
    expect(visit((element) => (element.resume(), stepToEnd(element)))).toEqual(['paused', 1]);
    expect(visit()).toEqual(['ready', 0]);
  });
});
