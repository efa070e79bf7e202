import { loadReplayInSlices, SnakeError, type Mode, type Playback } from '@snake/core';
import { additionCount } from '../additions/additions.js';
import { knownModes } from '../modes/registry.js';

/** Opens one replay, a slice at a time, so that a long one does not hold up the page. */
export class ReplayOpener {
  playback?: Playback;
  error?: SnakeError;
  #timer?: ReturnType<typeof setTimeout>;

  /** `onLate` is called if the outcome was not there at once. */
  constructor(
    readonly text: string,
    modes: readonly Mode[],
    onLate: () => void,
  ) {
    let loadSlice: (() => Playback | undefined) | undefined;
    const work = () => {
      try {
        loadSlice ??= loadReplayInSlices(text, { modes });
        this.playback = loadSlice();
      } catch (error) {
        if (!(error instanceof SnakeError)) throw error;
        this.error = error;
      }
      if (!this.playback && !this.error) this.#timer = setTimeout(work);
      else if (this.#timer !== undefined) onLate();
    };
    work();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}

/** Keeps one replay open. It tries again when the page registers a mode that the replay lacked. */
export class ReplayCache {
  current?: ReplayOpener;
  readonly #onLate: () => void;
  #openedWith = 0;

  /** `onLate` is called if an outcome was not there at once. */
  constructor(onLate: () => void) {
    this.#onLate = onLate;
  }

  /** `modes` are those that the replay may use besides the registered ones. */
  open(text: string | undefined, modes?: unknown): ReplayOpener | undefined {
    const { current } = this;
    const mayHaveItsMode = current?.error?.code === 'mode' && this.#openedWith !== additionCount();
    if (text === current?.text && !mayHaveItsMode) return current;
    current?.stop();
    this.#openedWith = additionCount();
    this.current = text ? new ReplayOpener(text, knownModes(modes), this.#onLate) : undefined;
    return this.current;
  }
}
