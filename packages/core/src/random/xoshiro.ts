/** The four words of a xoshiro128** generator. */
export type State = Int32Array & Record<0 | 1 | 2 | 3, number>;

const rotate = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

/** The next unsigned word of Blackman and Vigna's xoshiro128** 1.1. */
export function nextWord(state: State): number {
  const word = Math.imul(rotate(Math.imul(state[1], 5), 7), 9);
  const shifted = state[1] << 9;
  state[2] ^= state[0];
  state[3] ^= state[1];
  state[1] ^= state[2];
  state[0] ^= state[3];
  state[2] ^= shifted;
  state[3] = rotate(state[3], 11);
  return word >>> 0;
}
