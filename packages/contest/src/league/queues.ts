import type { Entrant } from '../types/entrant.js';

/**
 * A function may keep notes on its game, and a server that plays two at once is late for both. So
 * each plays one game at a time, in the order in which they were asked for. Code has no such need.
 */
export class Queues {
  readonly #lastGames = new Map<unknown, Promise<unknown>>();

  whenFree<Result>(entrants: readonly Entrant[], play: () => Promise<Result>): Promise<Result> {
    const keys = entrants.flatMap((entrant): unknown[] => {
      if (typeof entrant === 'function') return [entrant];
      return entrant.kind === 'server' ? [new URL(entrant.url).origin] : [];
    });
    const game = Promise.all(keys.map(async (key) => this.#lastGames.get(key))).then(play);
    for (const key of keys) this.#lastGames.set(key, game);
    return game;
  }
}
