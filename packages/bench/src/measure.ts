export interface Settings {
  /** Only shows that the benchmarks run. Its figures mean nothing. */
  readonly quick: boolean;
}

/** Sets up one round, untimed. What it returns is timed, and says how many units of work it did. */
export type Contender = () => () => number;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export function bytesInUse(): number {
  // Twice, because array buffers are freed only after the collection that finds them.
  gc?.();
  gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/**
 * Median nanoseconds of CPU time a unit for each contender. They take turns, so that a busy spell slows all
 * alike, and the first third of the rounds only warms up.
 */
export function race<Name extends string>(
  contenders: Record<Name, Contender>,
  rounds: number,
): Record<Name, number> {
  const entries = Object.entries<Contender>(contenders).map(([name, setUp]) => ({
    name,
    setUp,
    times: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { setUp, times } of entries) {
      const work = setUp();
      const start = cpuSeconds();
      const units = work();
      times.push(((cpuSeconds() - start) * 1e9) / units);
    }
  }
  const results = entries.map(({ name, times }) => [name, median(times.slice(rounds / 3))]);
  return Object.fromEntries(results) as Record<Name, number>;
}
