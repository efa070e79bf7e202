import type { ResolvedOptions } from '../index.js';

/** What a mode asks of a game. */
export interface Needs {
  /** The least width and height of the board. */
  readonly side?: number;
  /** The names of the modes with which it makes no sense. */
  readonly without?: readonly string[];
}

/** Makes a mode's `refuses`. */
/* @__NO_SIDE_EFFECTS__ */
export function needs({ side = 0, without = [] }: Needs) {
  return ({ cols, rows, modes }: ResolvedOptions): string | undefined => {
    const other = modes?.find(({ name }) => without.includes(name));
    if (other) return `cannot be played with "${other.name}"`;
    return Math.min(cols, rows) < side ? `needs a board of at least ${side}x${side}` : undefined;
  };
}
