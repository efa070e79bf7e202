// What passes between the referee and the sandboxes. The real seed is never in it.
import type { Direction, Food, GameOptions, GameView } from '@snake/core';
import type { LogLine, Problem } from './results.js';

/** Whether a bot reads our game, or Battlesnake's state. */
export type Dialect = 'snake' | 'battlesnake';

export type Handler = 'start' | 'move' | 'end';

/** The members of a game that come out differently in a copy whose food is put right by edits. */
export type Ledger = Pick<GameView, 'draws' | 'edits' | 'edited' | 'hostEdits' | 'changedCells'>;

export type Turns = readonly (Direction | undefined)[];

/** What brings a sandbox's copy of the game up to date. `food` comes whenever that may be wrong. */
export type Update = { readonly ledger: Ledger; readonly food?: readonly Food[] } & (
  { readonly options: GameOptions } | { readonly turns: Turns } | { readonly snapshot: string }
);

export interface Opening {
  readonly source: string;
  readonly player: number;
  /** Seeds `Math.random`. */
  readonly random: number;
  /** How many characters of log to keep. */
  readonly logLimit: number;
}

export interface Question {
  readonly handler: Handler;
  readonly tick: number;
  readonly elapsedMs: number;
  /** JSON: an `Update`, or Battlesnake's state. */
  readonly news: string;
}

export interface Reply {
  readonly direction?: Direction;
  readonly shout?: string;
  readonly problem?: Problem;
  /** Set where the problem costs only this move. */
  readonly isExcused?: boolean;
}

/** A sandbox's calls, in the order in which a game makes them. */
export interface SandboxCalls {
  open(opening: Opening): { readonly dialect?: Dialect; readonly problem?: Problem };
  ask(question: Question): Reply;
  close(): LogLine[];
}

/** A call to the sandbox with this number. Each has one call under way at most. */
export type Request = readonly [sandbox: number, call: keyof SandboxCalls, argument: unknown];

export type Response = readonly [sandbox: number, result: unknown];
