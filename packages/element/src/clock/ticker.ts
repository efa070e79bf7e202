import type { GameView } from '@snake/core';
import { WHOLE_TICK_MS } from '../drivers/base.js';
import { isOutOfSight } from '../phase/situation.js';
import { isRunning, isSmooth } from '../phase/time.js';
import type { Store } from '../store/store.js';

/** Being later than this is a stall, whose time is dropped so that no burst of moves follows. */
const STALL_MS = 50;
/** A timer that is less late than this is left to repeat, which costs less than setting another. */
const SLACK_MS = 5;
/** Clocks are coarse, so a timer can seem this early. */
const EARLY_MS = 1;

/**
 * Hands the time that passes to the game on show, whose own clock decides when it ticks. It wakes
 * on each frame for smooth motion, and once a tick for step motion.
 */
export class Ticker {
  readonly #store: Store;
  /** Paints the board, and returns true while an effect needs more frames. */
  readonly #paint: () => boolean;
  /** The window of the page that the element is in, whose frames and timers these are. */
  #view?: Window;
  /** The run that time is being counted for. Any other game or tick begins a new one. */
  #run?: { game: GameView; tick: number; countedTo: number };
  #isCounting = false;
  #hasEffect = false;
  #isPaintQueued = false;
  #frame = 0;
  #timer?: { id: number; period: number; tickMs: number };

  constructor(store: Store, paint: () => boolean) {
    this.#store = store;
    this.#paint = paint;
  }

  /** Stops, and from now on uses the frames and timers of this window, if there is one. */
  moveTo(view?: Window): void {
    this.#wantFrame(false);
    this.#stopTimer();
    this.#run = undefined;
    this.#view = view;
  }

  /** Call after each change of state. It loses no time unless the run has changed. */
  follow(): void {
    const { state } = this.#store;
    const { game } = state.driver;
    const run = this.#run;
    const isRunningNow = isRunning(state);
    const isSameRun = run?.game === game && (this.#isCounting || run.tick === game.tick);
    if (!isRunningNow || !isSameRun) {
      const countedTo = this.#view?.performance.now() ?? 0;
      this.#run = isRunningNow ? { game, tick: game.tick, countedTo } : undefined;
      this.#stopTimer();
    }
    if (!this.#isCounting) this.#schedule();
  }

  /** Paints now, unless ticks are being played: they end with a paint. */
  repaint(): void {
    if (this.#isCounting) return;
    this.#isPaintQueued = false;
    this.#hasEffect = this.#paint();
    this.#schedule();
  }

  /** Paints once the code that is running has finished, unless a frame is coming anyway. */
  repaintSoon(): void {
    if (this.#isCounting || this.#frame || this.#isPaintQueued) return;
    this.#isPaintQueued = true;
    queueMicrotask(() => this.#isPaintQueued && this.repaint());
  }

  /** Between two timers, brings the game's `progress` up to date without playing a tick. */
  catchUp(): void {
    const run = this.#run;
    if (!run || !this.#timer || !this.#view || this.#isCounting) return;
    const ms = Math.min(
      this.#view.performance.now() - run.countedTo,
      (1 - run.game.progress) * this.#tickMs - EARLY_MS,
    );
    if (ms <= 0) return;
    run.countedTo += ms;
    this.#store.pass(ms);
  }

  get #tickMs(): number {
    return this.#store.state.driver.tickMs;
  }

  readonly #onFrame = (now: number) => {
    this.#frame = 0;
    this.#wake(now);
  };

  readonly #onTimer = () => {
    this.#wake((this.#view?.performance.now() ?? 0) + EARLY_MS);
    const game = this.#run?.game;
    if (!game || !this.#timer) return;
    const lateMs = game.progress * this.#tickMs;
    this.#setPeriod(this.#tickMs - (lateMs < SLACK_MS ? 0 : Math.floor(lateMs)));
  };

  #wake(now: number): void {
    this.#isCounting = true;
    try {
      this.#count(now);
    } finally {
      this.#isCounting = false;
    }
    this.repaint();
  }

  #count(now: number): void {
    const run = this.#run;
    if (!run || now <= run.countedTo) return;
    const { game } = run;
    let ms = now - run.countedTo;
    run.countedTo = now;
    if (ms > this.#tickMs + STALL_MS) this.#store.pass(WHOLE_TICK_MS);
    else {
      // A tick at a time, so that what a listener does lands before the next.
      while (ms > 0 && this.#run === run) {
        const slice = Math.min(ms, this.#tickMs);
        ms -= slice;
        this.#store.pass(slice);
      }
    }
    run.tick = game.tick;
  }

  #schedule(): void {
    const { state } = this.#store;
    const run = this.#run;
    const needsFrames = (this.#hasEffect && !isOutOfSight(state)) || (!!run && isSmooth(state));
    this.#wantFrame(needsFrames);
    if (needsFrames || !run || state.driver.kind === 'attached') this.#stopTimer();
    else if (this.#timer?.tickMs !== this.#tickMs) {
      const uncounted = (this.#view?.performance.now() ?? 0) - run.countedTo;
      // After a resume, `progress` is held where it was, and a full tick is still to pass.
      const passed = state.driver.progress < 1 ? run.game.progress * this.#tickMs : 0;
      this.#stopTimer();
      this.#setPeriod(Math.ceil(this.#tickMs - passed - uncounted));
    }
  }

  #wantFrame(isWanted: boolean): void {
    if (isWanted) this.#frame ||= this.#view?.requestAnimationFrame(this.#onFrame) ?? 0;
    else if (this.#frame) {
      this.#view?.cancelAnimationFrame(this.#frame);
      this.#frame = 0;
    }
  }

  #setPeriod(period: number): void {
    if (period === this.#timer?.period || !this.#view) return;
    this.#stopTimer();
    this.#timer = {
      id: this.#view.setInterval(this.#onTimer, Math.max(1, period)),
      period,
      tickMs: this.#tickMs,
    };
  }

  #stopTimer(): void {
    if (this.#timer) this.#view?.clearInterval(this.#timer.id);
    this.#timer = undefined;
  }
}
