import type { Cell } from '@snake/core';

/** A number that stands for a cell, in maps and sets. Boards are at most 1024 cells wide. */
export type Spot = number;

export const spotOf = ({ x, y }: Cell): Spot => (y << 10) | x;

export const cellOf = (spot: Spot): Cell => ({ x: spot & 1023, y: spot >> 10 });
