/** Being later than this is a stall, whose time is dropped so that no burst of moves follows. */
const STALL_MS = 50;

/** What a loop drives. */
export interface Driven {
  tickMs(): number;
  isSmooth(): boolean;
  tick(): void;
  /** Returns true while an effect needs more frames. */
  paint(progress: number): boolean;
}

/** The element's clock: a frame loop for smooth motion, one timer a tick for step motion. */
export class Loop {
  readonly #driven: Driven;
  #running = false;
  /** Whether a tick has run since the last start, so that there is a move to glide through. */
  #moved = false;
  #lastTickAt = 0;
  #frame = 0;
  #timer = 0;

  constructor(driven: Driven) {
    this.#driven = driven;
  }

  /** Starts or stops the ticks. A full tick passes before the first. */
  run(running: boolean): void {
    this.#running = running;
    this.#moved = false;
    this.#lastTickAt = performance.now();
    this.#schedule(false);
  }

  /** Paints now, outside the rhythm of the ticks. */
  repaint(): void {
    this.#paint(performance.now());
  }

  readonly #wake = (now = performance.now()) => {
    const driven = this.#driven;
    this.#frame = this.#timer = 0;
    if (now - this.#lastTickAt > driven.tickMs() + STALL_MS) {
      this.#lastTickAt = now - driven.tickMs();
    }
    // Clocks are coarse, so a timer can seem a millisecond early.
    while (this.#running && now + 1 > this.#lastTickAt + driven.tickMs()) {
      this.#lastTickAt += driven.tickMs();
      this.#moved = true;
      driven.tick();
    }
    this.#paint(now);
  };

  #paint(now: number): void {
    const driven = this.#driven;
    const progress =
      this.#moved && driven.isSmooth() ? (now - this.#lastTickAt) / driven.tickMs() : 1;
    this.#schedule(driven.paint(Math.max(0, Math.min(progress, 1))));
  }

  #schedule(hasEffect: boolean): void {
    const driven = this.#driven;
    if (this.#frame) cancelAnimationFrame(this.#frame);
    if (this.#timer) clearTimeout(this.#timer);
    this.#frame = this.#timer = 0;
    if (hasEffect || (this.#running && driven.isSmooth())) {
      this.#frame = requestAnimationFrame(this.#wake);
    } else if (this.#running) {
      const wait = this.#lastTickAt + driven.tickMs() - performance.now();
      this.#timer = setTimeout(this.#wake, Math.ceil(wait));
    }
  }
}
