/** A summary of one number from each game. */
export interface Statistics {
  readonly mean: number;
  /** Half the width of the mean's 95% confidence interval. It is `Infinity` for a single game. */
  readonly margin: number;
  /** The sample standard deviation. */
  readonly deviation: number;
  readonly min: number;
  readonly median: number;
  readonly max: number;
}

/** Student's t for 95%: exact for the smallest samples, then a series that is within 0.2%. */
function studentT(freedom: number): number {
  const exact = [12.706, 4.303, 3.182, 2.776][freedom - 1];
  return exact ?? 1.96 + 2.372 / freedom + 2.823 / freedom ** 2 + 2.556 / freedom ** 3;
}

/** Summarises one or more values. */
export function summarize(values: readonly number[]): Statistics {
  const sorted = Float64Array.from(values).sort();
  const count = sorted.length;
  const at = (rank: number): number => sorted[rank] as number;
  const mean = sorted.reduce((sum, value) => sum + value) / count;
  const squares = sorted.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const deviation = Math.sqrt(squares / Math.max(1, count - 1));
  return {
    mean,
    margin: count > 1 ? (studentT(count - 1) * deviation) / Math.sqrt(count) : Infinity,
    deviation,
    min: at(0),
    median: (at((count - 1) >> 1) + at(count >> 1)) / 2,
    max: at(count - 1),
  };
}
