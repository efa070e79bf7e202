import type { SnakeEventMap } from '../events.js';

const NOTE_SECONDS = 0.07;

/** Each cue's notes, in hertz. */
const tunes: Partial<Record<keyof SnakeEventMap | 'won', number[]>> = {
  'snake-start': [392, 523],
  'snake-resume': [523],
  'snake-eat': [659, 988],
  'snake-level': [0, 0, 784, 1047, 1319],
  'snake-end': [311, 233, 175, 131],
  won: [523, 659, 784, 1047],
};

/** Short synthesized tunes. No audio object exists until one plays. */
export class Sound {
  isMuted = false;
  #context?: AudioContext;

  play(cue: keyof SnakeEventMap | 'won'): void {
    const tune = tunes[cue];
    // Browsers allow no sound before the page's first gesture.
    if (!tune || this.isMuted || !navigator.userActivation.hasBeenActive) return;
    const context = (this.#context ??= new AudioContext());
    void context.resume();
    tune.forEach((frequency, index) => {
      const at = context.currentTime + index * NOTE_SECONDS;
      const end = at + 2 * NOTE_SECONDS;
      const note = new OscillatorNode(context, { type: 'triangle', frequency });
      const volume = new GainNode(context);
      volume.gain.setValueAtTime(0.2, at).exponentialRampToValueAtTime(0.001, end);
      note.connect(volume).connect(context.destination);
      note.start(at);
      note.stop(end);
    });
  }

  close(): void {
    void this.#context?.close();
    this.#context = undefined;
  }
}
