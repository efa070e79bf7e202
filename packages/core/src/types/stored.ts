import type { Bot } from './bot.js';
import type { GameEvent } from './events.js';
import type { AdvanceOptions, GameView, Status } from './game.js';
import type { Direction } from './geometry.js';
import type { Mode } from './mode.js';

/** A saved game. Store it as JSON and give it to `restoreGame`. */
export interface Snapshot {
  readonly version: number;
  /** The game's history, as a replay. It is empty in a snapshot with no seed. */
  readonly replay: string;
  readonly status: Status;
  /** How many of the seed's random streams have been used. */
  readonly rng: number;
  /** Each player's waiting turns. */
  readonly turns: readonly (readonly Direction[])[];
  /** The fraction of the next tick that has passed, and the `progress` held since a resume. */
  readonly clock: readonly [number, number];
  /** The board and the snakes, from version 2 on. To read them, restore the game. */
  readonly state?: unknown;
  readonly checksum: string;
  /** A place for a host's own JSON. The core neither writes, reads nor checksums it. */
  readonly host?: unknown;
}

/** The last argument of `loadReplay` and `restoreGame`. */
export interface LoadOptions {
  /**
   * The longest game to open. Above 1,000,000, it raises the limits on work in step.
   * @default 1,000,000 for a replay, and no limit for a snapshot
   */
  readonly maxTicks?: number;
  /** The modes that the game may use. It takes those that it names, in the versions that it names. */
  readonly modes?: readonly Mode[];
}

/** The last argument of `verifyReplay`. */
export interface VerifyOptions {
  /**
   * The longest game to play. Above 1,000,000, it raises the limit on work in step.
   * @default 1,000,000
   */
  readonly maxTicks?: number;
  /**
   * Also takes a game that was played under an earlier version of a mode.
   * @default false
   */
  readonly earlier?: boolean;
  /** For each snake, the bot that must have steered it, or `undefined` for a person. */
  readonly bots?: readonly (Bot | undefined)[];
}

/** A replay, open for watching. */
export interface Playback {
  /** The game at the current tick. It is the same object after a `seek`. */
  readonly game: GameView;
  /** The replay's length. */
  readonly ticks: number;
  /** Plays the next tick and returns its events. Does nothing at the end. */
  step(): readonly GameEvent[];
  /** Lets `ms` of time pass, by the same clock as a game's `advance`, and returns the events. */
  advance(ms: number, options?: Pick<AdvanceOptions, 'maxTicks'>): readonly GameEvent[];
  /** Goes to a tick, forwards or back. A tick outside the replay goes to the nearer end. */
  seek(tick: number): void;
  /** Does one slice of the work of `seek`, and returns whether it has got there. */
  seekSlice(tick: number): boolean;
}

/** Why `verifyReplay` refused a replay. */
export type Refusal =
  | 'malformed'
  | 'version'
  | 'mode'
  | 'options'
  | 'seed'
  | 'edited'
  | 'bots'
  | 'unfinished'
  | 'too-long';

/** What `verifyReplay` found. `score` and `eaten` are player 0's, and `scores` has every player's. */
export type Verdict =
  | {
      ok: true;
      score: number;
      scores: number[];
      winner: number | null;
      eaten: number;
      ticks: number;
      elapsedMs: number;
      status: 'over' | 'won';
    }
  | { ok: false; reason: Refusal };
