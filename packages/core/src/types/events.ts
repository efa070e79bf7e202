import type { Cell } from './geometry.js';

/** The reasons that the core's own rules give. */
export type BuiltInReason =
  'wall' | 'self' | 'snake' | 'head-on' | 'poison' | 'starved' | 'target' | 'filled' | 'time';

/** Why a snake died or a game ended. A mode or an edit may give a word of its own. */
export type Reason = BuiltInReason | (string & {});

/** How a game ended. `winner` is `null` in a tie, and when a lone snake did not win. */
export interface Result {
  readonly reason: Reason;
  readonly winner: number | null;
}

/**
 * Something that happened on a tick. The `cell` of a death or a respawn is the one that the snake
 * tried to enter, which is one step off the board at an edge.
 */
export type GameEvent = { tick: number } & (
  | { type: 'eat'; player: number; cell: Cell; kind: string; points: number }
  | { type: 'spawn' | 'expire'; cell: Cell; kind: string }
  | { type: 'level'; level: number; tickMs: number }
  | { type: 'die'; player: number; cell: Cell; reason: Reason }
  | { type: 'respawn'; player: number; cell: Cell; reason: Reason; lives: number }
  | { type: 'mode'; mode: string; name: string; data?: unknown }
  | { type: 'end'; reason: Reason; winner: number | null }
);
