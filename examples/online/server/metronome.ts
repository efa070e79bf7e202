import { channel } from 'node:diagnostics_channel';
import { COUNTDOWN_MS, TICK_MS } from '../shared/rules.js';

/** After a longer stall the lost time is let go, since a burst of ticks would crash every snake. */
const MAX_CATCH_UP_MS = 2 * TICK_MS;

/** Carries, for each tick, the milliseconds from when it was due to when it had been sent. */
export const lateness = channel('snake:tick-lateness');

/** A round's clock. Pages predict by it, so unlike `setInterval` it must not drift. */
export class Metronome {
  #zeroAt = performance.now() + COUNTDOWN_MS;
  #ticks = 0;
  #timer: NodeJS.Timeout | undefined;
  readonly #onTick: () => void;

  constructor(onTick: () => void) {
    this.#onTick = onTick;
    this.#wait();
  }

  get clockMs(): number {
    return performance.now() - this.#zeroAt;
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #wait(): void {
    const waitMs = (this.#ticks + 1) * TICK_MS - this.clockMs;
    this.#timer = setTimeout(() => this.#beat(), Math.max(0, Math.ceil(waitMs)));
  }

  #beat(): void {
    const dueAt = this.#zeroAt + ++this.#ticks * TICK_MS;
    this.#zeroAt += Math.max(0, performance.now() - dueAt - MAX_CATCH_UP_MS);
    // First, so that the tick can stop it.
    this.#wait();
    this.#onTick();
    lateness.publish(performance.now() - dueAt);
  }
}
