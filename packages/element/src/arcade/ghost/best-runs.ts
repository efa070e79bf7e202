import { GHOSTS_KEY } from '../../scores/best-scores.js';
import { Shelf } from '../storage/shelf.js';

/** The best run under one set of rules. */
export interface BestRun {
  /** Names the rules. */
  readonly key: string;
  readonly rank: number;
  readonly seed: string;
  readonly replay: string;
}

const MOST_RUNS = 30;
const MOST_CHARACTERS = 200_000;

function isRun(stored: unknown): stored is BestRun {
  const { key, rank, seed, replay } = Object(stored) as Partial<BestRun>;
  return (
    Number.isFinite(rank) && [key, seed, replay].every((text) => text && typeof text === 'string')
  );
}

/** The runs that `ghost="best"` races, the most lately raced first. */
export class BestRuns {
  readonly #shelf = new Shelf(GHOSTS_KEY, (stored) =>
    Array.isArray(stored) ? stored.filter(isRun) : [],
  );

  read(prefix: string, key: string): BestRun | undefined {
    return this.#shelf.read(prefix).find((run) => run.key === key);
  }

  /** Keeps a run if it beats the one under its key, or if that one is `damaged`. */
  offer(prefix: string, run: BestRun, damaged?: string): void {
    const all = this.#shelf.read(prefix);
    const rival = all.find(({ key, replay }) => key === run.key && replay !== damaged);
    const best = run.rank > (rival?.rank ?? 0) ? run : rival;
    if (!best || best.replay.length > MOST_CHARACTERS) return;

    const runs = [best, ...all.filter(({ key }) => key !== run.key)].slice(0, MOST_RUNS);
    while (runs.length > 1 && JSON.stringify(runs).length > MOST_CHARACTERS) runs.pop();
    for (let count = runs.length; count > 0; count--) {
      if (this.#shelf.write(prefix, runs.slice(0, count))) return;
    }
    // Storage takes none, so dropping any has gained nothing. They all stay in memory.
    this.#shelf.write(prefix, runs);
  }
}
