/** The variance of a tossed coin, which no result exceeds. */
const COIN = 0.25;

/**
 * How one entrant has done against one rival. Its two games on a seed are one sample, whose value
 * is their mean. Each sum is exact, so the order in which games end does not matter.
 */
export class Meetings {
  /** The points of each seed that has had only one of its games. */
  readonly #halfPlayed = new Map<string, number>();
  #games = 0;
  #points = 0;
  #samples = 0;
  #sumOfValues = 0;
  #sumOfSquares = 0;

  add(seed: string, points: number): void {
    const first = this.#halfPlayed.get(seed);
    this.#games++;
    this.#points += points;
    if (first === undefined) {
      this.#halfPlayed.set(seed, points);
      this.#count(points, 1);
    } else {
      this.#halfPlayed.delete(seed);
      this.#count(first, -1);
      this.#count((first + points) / 2, 1);
    }
  }

  /** How much its points would vary on other seeds, had it also tossed a coin `doubt` times. */
  varianceOfPoints(doubt: number): number {
    const samples = this.#samples;
    const mean = this.#points / this.#games;
    const deviations = this.#sumOfSquares - 2 * mean * this.#sumOfValues + samples * mean ** 2;
    const ofOneSample = (deviations + COIN * doubt) / (samples - 1 + doubt);
    // A sample of two games moves the points twice as far, so it has four times the variance.
    const halves = this.#halfPlayed.size;
    return ofOneSample * (halves + 4 * (samples - halves));
  }

  #count(value: number, times: 1 | -1): void {
    this.#samples += times;
    this.#sumOfValues += times * value;
    this.#sumOfSquares += times * value ** 2;
  }
}
