import type { Direction } from '@snake/core';

/** The direction nearest to a movement on the screen. */
export const directionOf = (x: number, y: number): Direction =>
  Math.abs(x) > Math.abs(y) ? (x > 0 ? 'right' : 'left') : y > 0 ? 'down' : 'up';
