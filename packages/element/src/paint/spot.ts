import type { Cell } from '@snake/core';

/** A number that stands for a cell, in maps and sets. Boards are at most 1024 cells wide. */
export type Spot = number;

export { keyOf as spotOf } from '@snake/core/mode-kit';

export const cellOf = (spot: Spot): Cell => ({ x: spot & 1023, y: spot >> 10 });
