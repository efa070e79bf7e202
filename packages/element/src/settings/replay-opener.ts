import { loadReplayInSlices, SnakeError, type Mode, type Playback } from '@snake/core';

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
    let loadSlice: () => Playback | undefined;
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
