import { hash, mix } from './hash.js';
import { nextWord, type State } from './xoshiro.js';

const WORDS = 2 ** 32;
const GOLDEN_RATIO = 0x9e3779b9;

/**
 * A seed's numbered random streams. Each placement opens its own, so the draws that one wastes on
 * taken cells never shift the next. Nothing is kept between streams, so clones share this object.
 */
export class Streams {
  readonly #key: Int32Array;
  readonly #state = new Int32Array(4) as State;

  constructor(seed: string) {
    this.#key = this.#state.map((_, salt) => hash(seed, salt));
  }

  open(stream: number): void {
    const offset = Math.imul(stream, GOLDEN_RATIO);
    for (let i = 0; i < 4; i++) this.#state[i] = mix(((this.#key[i] as number) + offset) | 0);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return nextWord(this.#state) / WORDS;
  }

  /** A whole number under `bound`, without bias, by Lemire's method. Exact up to 2^21. */
  below(bound: number): number {
    for (;;) {
      const word = nextWord(this.#state);
      const low = Math.imul(word, bound) >>> 0;
      if (low >= bound || low >= WORDS % bound) return ((word * bound) / WORDS) >>> 0;
    }
  }
}
