import { StoredValue } from '../storage/stored-value.js';
import { beats, type Feat } from './feat.js';

/** The best run under one set of rules. */
export interface BestRun extends Feat {
  /** Names the rules and, after a colon, the seed if the page or the day has fixed that. */
  readonly key: string;
  readonly seed: string;
  /** Each mode's version, by its name. With none, it is the oldest. */
  readonly versions?: Readonly<Record<string, number>>;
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

const storedRuns = () =>
  new StoredValue<readonly BestRun[]>('ghosts:1', (stored) =>
    Array.isArray(stored) ? stored.filter(isRun) : [],
  );

/** Takes one run out: the least lately raced of those on a fixed seed, which has had its day, or else of all. */
function withoutOne(runs: readonly BestRun[]): BestRun[] {
  const spare = runs.findLast(({ key }) => key.includes(':')) ?? runs.at(-1);
  return runs.filter((run) => run !== spare);
}

const areWithinLimits = (runs: readonly BestRun[]) =>
  runs.length <= MOST_RUNS && JSON.stringify(runs).length <= MOST_CHARACTERS;

/** Removes stored runs until `trySave` succeeds. If it never does, they all stay. */
export function makeRoomAmongGhosts(prefix: string, trySave: () => boolean): void {
  const stored = storedRuns();
  const all = stored.read(prefix);
  for (let runs = all; runs.length;) {
    runs = withoutOne(runs);
    if (stored.save(prefix, runs) && trySave()) return;
  }
  if (all.length) stored.save(prefix, all);
}

/** The runs that `ghost="best"` races, the most lately raced first. */
export class BestRuns {
  readonly #stored = storedRuns();

  read(prefix: string, key: string): BestRun | undefined {
    return this.#stored.read(prefix).find((run) => run.key === key);
  }

  /** Keeps a run if it beats the one under its key, or if that one is `damaged`. */
  offer(prefix: string, run: BestRun, damaged?: string): void {
    this.#stored.update(prefix, (all) => {
      const rival = all.find(({ key, replay }) => key === run.key && replay !== damaged);
      const best = beats(run, rival) ? run : rival;
      if (!best || !areWithinLimits([best])) return all;
      let others = all.filter(({ key }) => key !== run.key);
      while (!areWithinLimits([best, ...others])) others = withoutOne(others);
      return [best, ...others];
    });
  }
}
