import { afterEach, beforeEach, vi } from 'vitest';
import type { SnakeGame } from '../../src/index.js';
import { cleanUp, playFor } from './patron.js';

beforeEach(() => {
  vi.stubEnv('TZ', 'UTC');
  vi.useFakeTimers({ now: Date.parse('2030-05-10T12:00Z') });
  cleanUp();
  history.replaceState(null, '', '/');
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

/** Plays an unaided game, and waits until its card takes presses. The tag needs `motion="step"`. */
export async function play(element: SnakeGame, foods: number) {
  const game = await playFor(element, foods, vi.advanceTimersByTimeAsync);
  await vi.advanceTimersByTimeAsync(3000);
  return game;
}

/** Replaces `localStorage` with one that holds this many characters, and perhaps has some `items`. */
export function limitStorage(characters: number, items = new Map<string, string>()) {
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => items.get(key) ?? null,
    removeItem: (key: string) => items.delete(key),
    setItem(key: string, value: string) {
      const after = new Map(items).set(key, value);
      if ([...after].flat().join('').length > characters) throw new DOMException('Full');
      items.set(key, value);
    },
  });
  return items;
}
