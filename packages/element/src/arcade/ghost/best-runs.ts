import { StoredValue } from '../storage/stored-value.js';

/** The best run under one set of rules. */
export interface BestRun {
  /** Names the rules and, after a colon, the seed if the page or the day has fixed that. */
  readonly key: string;
  readonly rank: number;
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

/** A run on a fixed seed is of no use once that seed has had its day. */
const isOneOff = ({ key }: BestRun) => key.includes(':');

/** Ever shorter lists. One-off runs give way first, and of each sort the least lately raced. */
function* shorterLists(
  runs: readonly BestRun[],
  mayGo: (run: BestRun) => boolean,
): Generator<readonly BestRun[]> {
  const spare = runs.filter(mayGo).reverse();
  for (const next of [...spare.filter(isOneOff), ...spare.filter((run) => !isOneOff(run))])
    yield (runs = runs.filter((run) => run !== next));
}

/** The shorter lists that keep the first run. A one-off run pushes out only its like. */
function roomForFirst(runs: readonly BestRun[]): Iterable<readonly BestRun[]> {
  const [first] = runs;
  return first
    ? shorterLists(runs, (run) => run !== first && (isOneOff(run) || !isOneOff(first)))
    : [];
}

function withinLimits(runs: readonly BestRun[]): readonly BestRun[] {
  let kept = runs;
  for (const shorter of roomForFirst(runs)) {
    if (kept.length <= MOST_RUNS && JSON.stringify(kept).length <= MOST_CHARACTERS) break;
    kept = shorter;
  }
  return kept;
}

/** Removes stored runs until `trySave` succeeds. If it never does, they all stay. */
export function makeRoomAmongGhosts(prefix: string, trySave: () => boolean): void {
  const stored = storedRuns();
  const runs = stored.read(prefix);
  for (const shorter of shorterLists(runs, () => true))
    if (stored.save(prefix, shorter) && trySave()) return;
  if (runs.length) stored.save(prefix, runs);
}

/** The runs that `ghost="best"` races, the most lately raced first. */
export class BestRuns {
  readonly #stored = storedRuns();

  read(prefix: string, key: string): BestRun | undefined {
    return this.#stored.read(prefix).find((run) => run.key === key);
  }

  /** Keeps a run if it beats the one under its key, or if that one is `damaged`. */
  offer(prefix: string, run: BestRun, damaged?: string): void {
    const isSaved = this.#stored.update(prefix, (all) => {
      const rival = all.find(({ key, replay }) => key === run.key && replay !== damaged);
      const best = run.rank > (rival?.rank ?? 0) ? run : rival;
      if (!best || best.replay.length > MOST_CHARACTERS) return all;
      return withinLimits([best, ...all.filter(({ key }) => key !== run.key)]);
    });
    if (isSaved) return;
    for (const shorter of roomForFirst(this.#stored.read(prefix)))
      if (this.#stored.save(prefix, shorter)) return;
  }
}
