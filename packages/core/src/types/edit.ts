import type { Cell } from './geometry.js';

/** A change that a host makes between ticks. Adding with no `cell` picks a seeded free one. */
export type Edit =
  | { type: 'add-food'; kind?: string; cell?: Cell }
  | { type: 'add-wall'; cell?: Cell }
  | { type: 'remove-food' | 'remove-wall'; cell: Cell }
  | { type: 'grow' | 'score'; player?: number; by: number }
  | { type: 'set-tick'; tickMs: number };
