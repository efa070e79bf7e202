import type { Edit } from './edit.js';
import type { GameEvent, Reason, Result } from './events.js';
import type { Cell, CellContent, Direction, Segment } from './geometry.js';
import type { ResolvedOptions } from './options.js';
import type { Snapshot } from './stored.js';

/** Where a game is in its life. */
export type Status = 'ready' | 'playing' | 'paused' | 'over' | 'won';

/** A food on the board. */
export interface Food extends Cell {
  readonly kind: string;
  /** The last tick on which it can be eaten. Only food with a `lifetime` has one. */
  readonly expiresAt?: number;
}

/** A live, read-only view of one snake. */
export interface SnakeView {
  /** The player that it belongs to: its place in `game.snakes`, unless it is a twin. */
  readonly player: number;
  /** The front cell. */
  readonly head: Cell;
  /** The back cell. */
  readonly tail: Cell;
  /** Where the head was before the last tick. It equals `head` if the snake did not move, or was placed. */
  readonly previousHead: Cell;
  /** The cell that the tail has just left. It equals `tail` if the tail did not move. */
  readonly previousTail: Cell;
  /** The heading of its last move, or of the move that killed it. */
  readonly direction: Direction;
  /** The number of cells that it covers. */
  readonly length: number;
  /** Growth that it is still owed, a cell a tick. */
  readonly growth: number;
  /** False once it has died. A dead snake keeps its last body. */
  readonly alive: boolean;
  /** Its player's lives, with the one in play. It is 0 once the snake has died. */
  readonly lives: number;
  /** Why it died, once it has. */
  readonly death: Reason | undefined;
  /** Its score, under the game's `scoring`. */
  readonly score: number;
  /** The number of foods that it has eaten. */
  readonly eaten: number;
  /** The tick of its last meal, or 0. */
  readonly fedAt: number;
  /** Its cells, head first. */
  body(): Cell[];
  /**
   * One cell of the body, in constant time: 0 is the head. Index `length` is the cell that the
   * tail has just left, if it moved. Any other index gives `undefined`.
   */
  segment(index: number): Segment | undefined;
}

/** The members of a game that change nothing. */
export interface GameView {
  /** `'ready'`, then `'playing'` or `'paused'`, then `'over'` or `'won'`. */
  readonly status: Status;
  /** How the game ended, once it has. */
  readonly result: Result | undefined;
  /** The number of ticks played. */
  readonly tick: number;
  /** The current length of a tick. */
  readonly tickMs: number;
  /** Game time so far: the sum of the ticks played. */
  readonly elapsedMs: number;
  /** The fraction of the next tick that has passed, 0 to 1. It never runs back within a tick. */
  readonly progress: number;
  /** The level, from 1. */
  readonly level: number;
  /** Player 0's score. */
  readonly score: number;
  /** The seed, as text. */
  readonly seed: string;
  /** The board's width. */
  readonly cols: number;
  /** The board's height. */
  readonly rows: number;
  /** The frozen options that make this game again. */
  readonly options: ResolvedOptions;
  /** One view for each player. If a mode gives them twins, those follow in the same order. */
  readonly snakes: readonly SnakeView[];
  /** The food on the board, oldest first. It is the same array until the food changes. */
  readonly food: readonly Food[];
  /** The pairs of portals, in the order of their digits. */
  readonly portals: readonly (readonly [Cell, Cell])[];
  /** Goes up whenever the walls or solid tiles may have changed. Redraw them when it does. */
  readonly edits: number;
  /** Whether a host has made an edit. A mode's edits do not count. */
  readonly edited: boolean;
  /** Counts the host's edits, so that a renderer can tell that it has missed one. It starts again in a restored game. */
  readonly hostEdits: number;
  /** How often the game has drawn on its seed. A tick that adds none plays the same in a copy with no seed. */
  readonly draws: number;
  /** The cells whose walls, tiles or food changed in the last tick or since, each once. */
  readonly changedCells: readonly Cell[];
  /** What a cell holds: `'empty'`, `'snake'`, `'food'`, `'portal'` or `'wall'`. A solid tile is a wall, and so is all off the board. */
  cellAt(x: number, y: number): CellContent;
  /** The name of a cell's tile, if it has one. */
  tileAt(x: number, y: number): string | undefined;
  /** Where a move from a cell lands, through wrap and portals, or `undefined` off the board. */
  neighbor(cell: Cell, direction: Direction): Cell | undefined;
  /** The directions that survive the next tick, clockwise from up. It cannot know where rivals will go. `{ mercy: false }` ignores every mode's `'pass'`. */
  safeMoves(player?: number, options?: { readonly mercy?: boolean }): Direction[];
  /** The cells that the modes say are worth heading for, besides food. */
  goals(player?: number): Cell[];
  /** A mode's data, frozen, or `undefined` if the game has no such mode. */
  modeState(name: string): unknown;
  /** An independent copy. Its cost does not grow with the game's age. */
  clone(): Game;
  /** The game as versioned JSON, for `restoreGame`. `{ seed: false }` leaves out the seed and the history. */
  snapshot(options?: { readonly seed?: boolean }): Snapshot;
}

/** The second argument of `advance`. */
export interface AdvanceOptions {
  /** Called before each tick: the place for bots. */
  readonly beforeTick?: (game: Game) => void;
  /** Called after each tick with its events: the place for edits. */
  readonly afterTick?: (events: readonly GameEvent[], game: Game) => void;
  /**
   * The most ticks to run in this call. Time for any more is dropped.
   * @default 1,000,000
   */
  readonly maxTicks?: number;
}

/** A game of Snake. */
export interface Game extends GameView {
  /** Starts a ready game. */
  start(): void;
  /** Pauses a game in play. */
  pause(): void;
  /** Resumes a paused game. A full tick passes before its next move. */
  resume(): void;
  /**
   * Queues a turn and returns whether it was taken. Two turns may wait. A turn that repeats or
   * reverses the one before it, or the heading if none waits, is dropped.
   */
  turn(direction: Direction, player?: number): boolean;
  /** Plays one tick and returns its events. Starts a ready game; does nothing if paused or ended. */
  step(): readonly GameEvent[];
  /** Lets `ms` of time pass in a game in play, runs the ticks that are due, and returns their events. Time below 0 counts as none. */
  advance(ms: number, options?: AdvanceOptions): readonly GameEvent[];
  /**
   * Changes the game between ticks and records that in the replay. Returns the edit as applied,
   * with its cell, or `undefined` if the game has ended or no cell is free.
   */
  edit(change: Edit): Edit | undefined;
}
