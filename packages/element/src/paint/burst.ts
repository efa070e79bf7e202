import type { Cell } from '@snake/core';
import type { ColorName } from '../theme/colors.js';
import type { Pen } from './pen.js';

const BURST_MS = 400;

/** How far from its centre a burst draws, in cells. */
export const BURST_REACH = 1.2;

/** A ring of crumbs that flies out from a bite or a crash. */
export interface Burst extends Cell {
  readonly color: ColorName;
  /** When it starts, by `performance.now()`. */
  readonly start: number;
}

/** How far through its life an effect is, from 0 to 1. */
export const ageOf = (start: number, now: number) =>
  Math.min(Math.max((now - start) / BURST_MS, 0), 1);

export function drawBurst(pen: Pen, burst: Burst, age: number): void {
  if (!age) return;
  pen.moveTo(burst);
  for (let crumb = 0; crumb < 8; crumb++) {
    pen.context.rotate(0.8);
    pen.disc(burst.color, (1 - (1 - age) ** 3 * 0.6) * (crumb % 2 ? 110 : 85), 0, 14 * (1 - age));
  }
}
