import type { Direction, Edit, GameEvent, GameView, Snapshot, Status } from '@snake/core';
import type { Match, Settings } from '../settings/presets.js';

/** What the element and its player may do with a game. */
export interface Abilities {
  /** The element starts, pauses and ticks it. */
  readonly control: boolean;
  /** A person steers it now. */
  readonly steering: boolean;
  /** A person may begin a game of their own in its place. */
  readonly newGame: boolean;
  /** It can set a best score. */
  readonly record: boolean;
}

/**
 * What lies over the board. An `invitation` asks a reader to take over, and a `result` is an end
 * with nothing to press.
 */
export type Screen = 'ready' | 'paused' | 'end' | 'invitation' | 'result';

/** The members of a driver that change nothing. */
export interface DriverView {
  readonly game: GameView;
  readonly status: Status;
  readonly allows: Abilities;
  readonly screen: Screen | undefined;
  /** The snakes that this page's keys, touch and gamepads steer, in the order of the key sets. */
  readonly seats: readonly number[];
  /** The snakes whose result the screens tell. If there is only one, it is "you". */
  readonly people: readonly number[];
  /** What the page calls each snake. */
  readonly names?: readonly (string | undefined)[];
  /** The number of ticks to seek through, if the game is a recording. */
  readonly ticks?: number;
  /** The tick that a long seek has yet to reach. */
  readonly seekingTo?: number;
  /** How far the last move has glided, from 0 to 1. */
  readonly progress: number;
  /** Whether people have played it throughout, and whether it was saved and restored on the way. */
  readonly fairness?: 'unaided' | 'restored';
  /** Whether time passing would change it. */
  readonly isMoving: boolean;
  /** Whether it plays for nobody: it starts by itself, over and over, and makes no sound. */
  isOnShow(settings: Settings): boolean;
  snapshot(): Snapshot;
}

/** Supplies a game and its ticks. A driver leaves out what it does not allow. */
export interface Driver extends DriverView {
  start?(): void;
  pause?(): void;
  resume?(): void;
  turn?(direction: Direction, player: number): boolean;
  edit?(change: Edit): Edit | undefined;
  seek?(tick: number): void;
  /** Lets time pass, up to one tick. Returns that tick's events, if there was one. */
  advance(ms: number, settings: Settings): readonly GameEvent[] | undefined;
  /** Plays a tick that the clock did not call for. */
  step?(settings: Settings): readonly GameEvent[] | undefined;
  /** A driver of the same kind for the next game. */
  again?(match: Match): Driver;
  /** The driver of the same game, with a person at the controls. */
  handOver?(): Driver;
}

/** More time than any tick takes: `advance` plays one, and drops the rest. */
export const WHOLE_TICK_MS = 1e9;

/** The numbers of the first `count` players. */
export const firstPlayers = (count: number): number[] => [...Array(count).keys()];

/** The screen of a game that people play. */
export function screenOf({ status, result }: GameView): Screen | undefined {
  if (result) return 'end';
  return status === 'ready' || status === 'paused' ? status : undefined;
}
