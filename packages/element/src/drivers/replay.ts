import type { GameEvent, GameView, Playback, Snapshot, Status } from '@snake/core';
import type { Settings } from '../settings/presets.js';
import { firstPlayers, WHOLE_TICK_MS, type Driver, type Screen } from './driver.js';

/** A recorded game, with the controls of a video. */
export class ReplayDriver implements Driver {
  readonly allows = { control: true, steering: false, newGame: false, record: false };
  readonly seats = [];
  readonly game: GameView;
  readonly ticks: number;
  readonly people: readonly number[];
  seekingTo?: number;
  readonly #playback: Playback;
  #status: Status = 'ready';
  #isGliding = false;

  constructor(playback: Playback) {
    const { options } = (this.game = playback.game);
    this.#playback = playback;
    this.ticks = playback.ticks;
    // A game against bots ends with its people, and is told as they saw it.
    this.people = [options.endWith ?? firstPlayers(options.players)].flat();
  }

  get status(): Status {
    return this.game.result ? this.game.status : this.#status;
  }

  get screen(): Screen | undefined {
    return this.game.result && 'result';
  }

  get isMoving(): boolean {
    return this.status === 'playing';
  }

  get progress(): number {
    return this.#isGliding ? this.game.progress : 1;
  }

  isOnShow({ autoplay }: Settings): boolean {
    return !!autoplay;
  }

  snapshot(): Snapshot {
    return this.game.snapshot();
  }

  start(): void {
    this.#status = 'playing';
  }

  pause(): void {
    this.#status = 'paused';
    this.#isGliding = false;
  }

  resume(): void {
    this.seekingTo = undefined;
    if (this.game.tick === this.ticks) this.#playback.seek(0);
    this.#status = 'playing';
  }

  /** Goes to a tick and waits there. */
  seek(tick: number): void {
    this.seekingTo = this.#playback.seekSlice(tick) ? undefined : tick;
    this.#status = tick ? 'paused' : 'ready';
    this.#isGliding = false;
  }

  advance(ms: number): readonly GameEvent[] | undefined {
    const { tick } = this.game;
    const events = this.#playback.advance(ms, { maxTicks: 1 });
    if (this.game.tick === tick) return undefined;
    this.#isGliding = true;
    return events;
  }

  step(): readonly GameEvent[] | undefined {
    const events = this.advance(WHOLE_TICK_MS);
    this.#isGliding = false;
    return events;
  }
}
