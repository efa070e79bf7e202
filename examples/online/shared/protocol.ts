// All that a page and its room say to each other.
import type { Direction } from '@snake/core';
import type { Setup } from './rules.js';

export const ROOM_TYPE = 'snake';
/** How long a player who has dropped keeps their place, and a bot minds a player's snake. */
export const HOLD_SECONDS = 15;
/** How often a page asks whether the server is there, which also says that the page is. */
export const PING_MS = 500;
/** A turn for a tick further from the server's than this is dropped. */
export const MAX_TURN_DISTANCE = 16;
/** The code that closes a connection whose place another tab has taken. */
export const REPLACED = 4100;
/** What a snake dies of when its player has gone. */
export const LEFT = 'left';

/** A turn, and the tick on which its player saw it happen. */
export interface Turn {
  readonly direction: Direction;
  readonly tick: number;
}

/**
 * What a page may send, as JSON. A turn names no snake: the connection decides whose it is. A choice
 * names only what changes, so that it cannot undo an earlier one that is still on its way.
 */
export type Command =
  | ({ readonly type: 'turn' } & Turn)
  | { readonly type: 'ready' | 'unready' | 'sit' | 'watch' | 'start' | 'add-bot' | 'remove-bot' }
  | { readonly type: 'toggle-mode'; readonly name: string }
  | { readonly type: 'lives'; readonly count: number };

export const encodeCommand = (command: Command): Uint8Array =>
  new TextEncoder().encode(JSON.stringify(command));

export interface Person {
  readonly name: string;
  readonly isSeated: boolean;
  readonly isReady: boolean;
  readonly isAway: boolean;
  readonly wins: number;
}

export interface LobbyView {
  /** In order of arrival. The first is the host. */
  readonly people: readonly Person[];
  /** The receiver's place in `people`. */
  readonly you: number;
  /** For the next round. */
  readonly setup: Setup;
}

/**
 * For each person, `null` while they steer. Otherwise a bot does, as it does every snake past the
 * list's end, and this is the tick by which they must take over.
 */
export type Deadlines = readonly (number | null)[];

/** A round as it stands, for a page that has not followed it so far. */
export interface RoundView {
  readonly number: number;
  /** The game with no seed, as JSON. */
  readonly snapshot: string;
  /** The round's clock, which is negative during the countdown. Tick 1 is played at `TICK_MS`. */
  readonly clockMs: number;
  readonly names: readonly string[];
  /** The receiver's snake. */
  readonly you: number | null;
  readonly deadlines: Deadlines;
}

/** A turn as the server took it. A person's has the tick that they asked for. */
export type Move = readonly [player: number, direction: Direction, askedFor?: number];

export interface TickReport {
  readonly moves: readonly Move[];
  /** The players who have gone. Their snakes die before the others move. */
  readonly left?: readonly number[];
  /** Sent when one has changed. */
  readonly deadlines?: Deadlines;
  /** Sent when the tick drew on the seed, so that the moves alone do not give the new board. */
  readonly snapshot?: string;
}

/** A finished round. Its seed is a secret no longer. */
export interface RoundRecord {
  readonly number: number;
  readonly names: readonly string[];
  readonly setup: Setup;
  readonly seed: string;
  readonly replay: string;
}

export interface ServerMessages {
  lobby: LobbyView;
  round: RoundView;
  tick: TickReport;
  record: RoundRecord;
}

export const FREE_SEAT = 'Free seat';

/** What the board calls each snake. */
export const namesOf = (seated: readonly Person[], bots: number): string[] => [
  ...seated.map(({ name }) => name),
  ...Array.from({ length: bots }, (_, index) => `Bot ${index + 1}`),
];
