import type { GameEvent } from './events.js';
import type { AdvanceOptions, GameView, Status } from './game.js';
import type { Direction } from './geometry.js';

/** A saved game. Store it as JSON and give it to `restoreGame`. */
export interface Snapshot {
  readonly version: number;
  /** The game's history, as a replay. */
  readonly replay: string;
  readonly status: Status;
  /** How many of the seed's random streams have been used. */
  readonly rng: number;
  /** Each player's waiting turns. */
  readonly turns: readonly (readonly Direction[])[];
  /** The fraction of the next tick that has passed, and the `progress` held since a resume. */
  readonly clock: readonly [number, number];
  readonly checksum: string;
  /** A place for a host's own JSON. The core neither writes, reads nor checksums it. */
  readonly host?: unknown;
}

/** How much work a stored game may ask for. */
export interface LoadOptions {
  /**
   * The longest game to open.
   * @default 1,000,000 for a replay, 10,000,000 for a snapshot
   */
  readonly maxTicks?: number;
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
}

/** Why `verifyReplay` refused a replay. */
export type Refusal =
  'malformed' | 'version' | 'options' | 'seed' | 'edited' | 'unfinished' | 'too-long';

/** What `verifyReplay` found. `score` and `eaten` are player 0's. */
export type Verdict =
  | {
      ok: true;
      score: number;
      eaten: number;
      ticks: number;
      elapsedMs: number;
      status: 'over' | 'won';
    }
  | { ok: false; reason: Refusal };
