// Runs in the page: timers, animation frames and clocks that move only when a test moves them.
import { install } from '@sinonjs/fake-timers';

/** The time between the fake clock's animation frames. */
export const FRAME_MS = 16;

const inputEvents = `keydown keyup pointerdown pointermove pointerup pointercancel mousedown mouseup
  click touchstart touchmove touchend touchcancel wheel`.split(/\s+/);

const NEXT_TASK = 'fake clock: next task';
const waiting: (() => void)[] = [];
addEventListener(
  'message',
  (event) => {
    if (event.data !== NEXT_TASK) return;
    event.stopImmediatePropagation();
    waiting.shift()?.();
  },
  true,
);

/**
 * Lets every promise settle. Browsers hold a chain of timers back, and WebKit sends the messages of
 * a channel through another process.
 */
const nextTask = () =>
  new Promise<void>((resolve) => {
    waiting.push(resolve);
    postMessage(NEXT_TASK);
  });

/** The CSS animations and transitions of the page, and of the shadow trees in it. */
const animations = () =>
  [document, ...[...document.querySelectorAll('*')].flatMap(({ shadowRoot }) => shadowRoot ?? [])]
    .flatMap((root) => root.getAnimations())
    .filter(({ playState }) => playState === 'running');

const realPerformance = performance;

/** Takes over this window's time until `release()`. A frame inside the page keeps its own. */
export class FakeClock {
  readonly #timers = install({
    now: Date.parse('2030-05-10T12:00Z'),
    toFake: [
      ...(['setTimeout', 'setInterval', 'requestAnimationFrame'] as const),
      ...(['clearTimeout', 'clearInterval', 'cancelAnimationFrame'] as const),
      ...(['Date', 'performance'] as const),
    ],
    shouldClearNativeTimers: true,
  });
  readonly #listening = new AbortController();

  constructor() {
    // Code that WebKit has compiled goes on finding the real object, though the window has another.
    const fakePerformance = Reflect.get(window, 'performance');
    realPerformance.now = () => fakePerformance.now();
    const stamp = (event: Event) =>
      Object.defineProperty(event, 'timeStamp', { value: performance.now(), configurable: true });
    const { signal } = this.#listening;
    for (const type of inputEvents)
      addEventListener(type, stamp, { capture: true, passive: true, signal });
  }

  /** Runs the timers and frames that fall due, and lets promises settle after each frame. */
  async advance(ms: number): Promise<void> {
    for (let left = ms; left > 0; left -= FRAME_MS) {
      await nextTask();
      this.#timers.tick(Math.min(left, FRAME_MS));
    }
    await nextTask();
  }

  /** Moves CSS animations on. They keep real time as well, which no script can stop. */
  advanceAnimations(ms: number): void {
    for (const animation of animations()) {
      const end = Number(animation.effect?.getComputedTiming().endTime);
      animation.currentTime = Math.min(Number(animation.currentTime) + ms, end);
    }
  }

  /** Lets time pass as it does for a frozen page: what fell due runs once, and late. */
  stall(ms: number): void {
    this.#timers.jump(ms);
  }

  release(): void {
    this.#listening.abort();
    this.#timers.uninstall();
    Reflect.deleteProperty(realPerformance, 'now');
  }
}
