import {
  viewOf,
  type GameEvent,
  type GameView,
  type Playback,
  type Snapshot,
  type Status,
} from '@snake/core';
import { firstPlayers, TickedDriver, type BaseDriver } from './base.js';

/** A recorded game, with the controls of a video. */
export class ReplayDriver extends TickedDriver implements BaseDriver {
  readonly kind = 'replay';
  readonly seats = [];
  readonly game: GameView;
  readonly people: readonly number[];
  /** The number of ticks to seek through. */
  readonly ticks: number;
  /** The tick that a long seek has yet to reach. */
  seekingTo?: number;
  /** How many times faster than it was played: 0.5, 1, 2 or 4. */
  rate = 1;
  readonly #playback: Playback;

  constructor(playback: Playback) {
    super();
    const { options } = (this.game = viewOf(playback.game));
    this.#playback = playback;
    this.ticks = playback.ticks;
    // A game against bots ends with its people, and is told as they saw it.
    this.people = [options.endWith ?? firstPlayers(options.players)].flat();
  }

  get status(): Status {
    const { result, status, tick } = this.game;
    if (result) return status;
    return (this.seekingTo ?? tick) ? 'paused' : 'ready';
  }

  override get tickMs(): number {
    return this.game.tickMs / this.rate;
  }

  changeRate(): void {
    this.rate = this.rate < 4 ? this.rate * 2 : 0.5;
  }

  play(): void {
    this.seekingTo = undefined;
  }

  seek(tick: number): void {
    this.seekingTo = this.#playback.seekSlice(tick) ? undefined : tick;
    this.pause();
  }

  snapshot(): Snapshot {
    return this.game.snapshot();
  }

  protected runClock(ms: number): readonly GameEvent[] {
    return this.#playback.advance(ms * this.rate, { maxTicks: 1 });
  }
}
