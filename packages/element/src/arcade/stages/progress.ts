import { makeRoomAmongGhosts } from '../ghost/best-runs.js';
import { StoredValue } from '../storage/stored-value.js';

/** The best that the player has done in a stage that they have won. */
export type Win = readonly [stars: number, score: number];

/** It is a list, since a stage may have any name. */
type Wins = readonly (readonly [key: string, win: Win])[];

function isEntry(entry: unknown): boolean {
  const [key, win] = Array.isArray(entry) ? (entry as unknown[]) : [];
  const [stars, score] = Array.isArray(win) ? (win as unknown[]) : [];
  return typeof key === 'string' && [1, 2, 3].includes(stars as number) && Number.isFinite(score);
}

/** The stages that the player has won, by their keys. Those of stages that are gone are kept. */
export class Progress {
  readonly #wins: StoredValue<Wins>;

  constructor(series: 'stages' | 'journey') {
    this.#wins = new StoredValue(`${series}:1`, (stored) =>
      Array.isArray(stored) ? (stored.filter(isEntry) as Wins) : [],
    );
  }

  read(prefix: string): ReadonlyMap<string, Win> {
    return new Map(this.#wins.read(prefix));
  }

  record(prefix: string, key: string, [stars, score]: Win): void {
    const isSaved = this.#wins.update(prefix, (before) => {
      const wins = new Map(before);
      const [mostStars, bestScore] = wins.get(key) ?? [stars, score];
      return [...wins.set(key, [Math.max(stars, mostStars), Math.max(score, bestScore)])];
    });
    if (!isSaved) makeRoomAmongGhosts(prefix, () => this.#wins.save(prefix));
  }
}
