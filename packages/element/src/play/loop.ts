/** Being later than this is a stall, whose time is dropped so that no burst of moves follows. */
const STALL_MS = 50;
/** A timer that is less late than this is left to repeat, which costs less than setting another. */
const SLACK_MS = 5;

/** What a loop drives. */
export interface Driven {
  tickMs(): number;
  isSmooth(): boolean;
  tick(): void;
  /** Returns true while an effect needs more frames. */
  paint(progress: number): boolean;
}

/** The element's clock: a frame loop for smooth motion, and a timer for step motion. */
export class Loop {
  readonly #driven: Driven;
  #running = false;
  /** Whether a tick has run since the last start, so that there is a move to glide through. */
  #moved = false;
  #lastTickAt = 0;
  #frame = 0;
  #timer = 0;
  /** The timer's period, or 0 while there is none. */
  #period = 0;

  constructor(driven: Driven) {
    this.#driven = driven;
  }

  /** Starts or stops the ticks. A full tick passes before the first. */
  run(running: boolean): void {
    this.#running = running;
    this.#moved = false;
    this.#lastTickAt = performance.now();
    this.#setPeriod(0);
    this.#schedule(0, false);
  }

  /** Paints the game as it stands at `now`. */
  repaint(now = performance.now()): void {
    const driven = this.#driven;
    const sinceTick = Math.max(0, now - this.#lastTickAt);
    const progress = this.#moved && driven.isSmooth() ? sinceTick / driven.tickMs() : 1;
    this.#schedule(sinceTick, driven.paint(Math.min(progress, 1)));
  }

  readonly #wake = (now = performance.now()) => {
    const driven = this.#driven;
    this.#frame = 0;
    if (now - this.#lastTickAt > driven.tickMs() + STALL_MS) {
      this.#lastTickAt = now - driven.tickMs();
    }
    // Clocks are coarse, so a timer can seem a millisecond early.
    while (this.#running && now + 1 > this.#lastTickAt + driven.tickMs()) {
      this.#lastTickAt += driven.tickMs();
      this.#moved = true;
      driven.tick();
    }
    this.repaint(now);
  };

  #schedule(sinceTick: number, hasEffect: boolean): void {
    const needsFrame = hasEffect || (this.#running && this.#driven.isSmooth());
    if (this.#frame) cancelAnimationFrame(this.#frame);
    this.#frame = needsFrame ? requestAnimationFrame(this.#wake) : 0;
    const wait = this.#driven.tickMs() - (sinceTick < SLACK_MS ? 0 : Math.floor(sinceTick));
    this.#setPeriod(this.#running && !needsFrame ? Math.max(1, wait) : 0);
  }

  #setPeriod(period: number): void {
    if (period === this.#period) return;
    clearInterval(this.#timer);
    this.#period = period;
    if (period) this.#timer = window.setInterval(this.#wake, period);
  }
}
