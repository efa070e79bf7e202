import type { Direction, GameEvent, GameView, Snapshot, Status } from '@snake/core';
import type { Settings } from '../settings/presets.js';

/** More time than any tick takes: `advance` plays one, and drops the rest. */
export const WHOLE_TICK_MS = 1e9;

/** The numbers of the first `count` players. */
export const firstPlayers = (count: number): number[] => [...Array(count).keys()];

/** Whether people have played a game throughout, and whether it was saved and restored on the way. */
export type Fairness = 'unaided' | 'restored' | 'aided';

/** What every kind of driver has. A driver supplies a game and its ticks, and only the store moves it. */
export interface BaseDriver {
  /** It cannot be changed through this. */
  readonly game: GameView;
  /** Where the game stands when it comes on show. From then on, the phase says. */
  readonly status: Status;
  /** The players that this page's keys, touch and gamepads steer, in the order of the key sets. */
  readonly seats: readonly number[];
  /** The players whose result the cards tell. If there is only one, it is "you". */
  readonly people: readonly number[];
  /** What the page calls each player. */
  readonly names?: readonly (string | undefined)[];
  /** How far the last move has glided, from 0 to 1. */
  readonly progress: number;
  /** How long a tick takes on the page's clock. */
  readonly tickMs: number;
  snapshot(): Snapshot;
  /** Lets time pass, up to one tick. Returns that tick's events, if there was one. */
  advance(ms: number, settings: Settings): readonly GameEvent[] | undefined;
}

/** A driver whose game the element starts, pauses and ticks. */
export abstract class TickedDriver {
  abstract readonly game: GameView;
  declare readonly names?: undefined;
  /** Whether the clock has played a tick since the last pause, which there is to glide through. */
  #isGliding = false;

  get progress(): number {
    return this.#isGliding ? this.game.progress : 1;
  }

  get tickMs(): number {
    return this.game.tickMs;
  }

  /** Ends the glide, so that each snake shows where it is. */
  settle(): void {
    this.#isGliding = false;
  }

  pause(): void {
    this.settle();
  }

  advance(ms: number, settings: Settings): readonly GameEvent[] | undefined {
    const { tick } = this.game;
    const events = this.runClock(ms, settings);
    if (this.game.tick === tick) return undefined;
    this.#isGliding = true;
    return events;
  }

  /** Plays a tick that the clock did not call for. */
  step(settings: Settings): readonly GameEvent[] | undefined {
    const events = this.advance(WHOLE_TICK_MS, settings);
    this.settle();
    return events;
  }

  protected abstract runClock(ms: number, settings: Settings): readonly GameEvent[];
}

/** A change of direction that a player asks for. */
export interface Turn {
  readonly direction: Direction;
  readonly player: number;
}
