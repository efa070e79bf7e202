import type { GameEvent, GameView, Playback, Status } from '@snake/core';

/** A replay with the controls of a game, so that one session can run either. */
export class Replay {
  readonly playback: Playback;
  #status: Status = 'ready';

  constructor(playback: Playback) {
    this.playback = playback;
  }

  get game(): GameView {
    return this.playback.game;
  }

  get status(): Status {
    return this.game.result ? this.game.status : this.#status;
  }

  /** True at the last tick, which in a replay of an unfinished game has no result. */
  get isAtEnd(): boolean {
    return this.game.tick >= this.playback.ticks;
  }

  start(): void {
    if (this.#status === 'ready') this.#status = 'playing';
  }

  pause(): void {
    if (this.#status === 'playing') this.#status = 'paused';
  }

  resume(): void {
    if (this.status !== 'paused') return;
    if (this.isAtEnd) this.playback.seek(0);
    this.#status = 'playing';
  }

  step(): readonly GameEvent[] {
    return this.playback.step();
  }

  /** Goes to a tick and waits there. */
  seek(tick: number): void {
    this.playback.seek(tick);
    this.#status = tick ? 'paused' : 'ready';
  }
}
