import type { Reason } from './events.js';
import type { Cell } from './geometry.js';

/**
 * A change that a host makes between ticks, or a mode within one. Adding with no `cell` picks a
 * seeded free one.
 */
export type Edit<Tile extends string = string> =
  | { type: 'add-food'; kind?: string; cell?: Cell }
  | { type: 'add-wall'; cell?: Cell }
  | { type: 'remove-food' | 'remove-wall'; cell: Cell }
  | { type: 'move-food'; from: Cell; to: Cell }
  | { type: 'set-tile'; cell: Cell; tile: Tile | null }
  | { type: 'grow' | 'score'; player?: number; by: number }
  | { type: 'reverse'; player?: number }
  | { type: 'place-snake'; player?: number; body: readonly Cell[] }
  | { type: 'end'; status: 'won' | 'over'; reason: Reason; winner?: number | null }
  | { type: 'kill'; player?: number; reason: Reason }
  | { type: 'set-tick'; tickMs: number };
