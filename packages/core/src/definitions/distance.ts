import type { Cell } from '../types/geometry.js';

/** The moves between two cells on an empty board that does not wrap. */
export const distance = (a: Cell, b: Cell): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
