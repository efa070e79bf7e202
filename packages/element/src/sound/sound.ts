import { Controller, type View } from '../controllers/controller.js';
import type { Notice, SnakeEventMap, SnakeModeDetail } from '../events/event-map.js';
import { lookOf } from '../modes/registry.js';
import { driverOf } from '../store/state.js';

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

function modeTune({ mode, name }: SnakeModeDetail): readonly number[] | undefined {
  const tune = lookOf(mode).sounds?.[name];
  return Array.isArray(tune) ? (tune.filter(Number.isFinite) as number[]) : undefined;
}

/** The events on which every browser lets audio start. A swipe's moves are not among them. */
const activations = ['touchend', 'pointerup', 'click', 'keydown'];

/** Short synthesized tunes. No audio object exists until one plays, and it sleeps outside play. */
export class SoundController extends Controller {
  #context?: AudioContext;
  #notesLeft = 0;
  #hasGesture = false;

  protected connect(view: View, signal: AbortSignal): void {
    const activate = () => {
      this.#hasGesture = true;
      if (this.#isWanted) void this.#context?.resume();
    };
    for (const type of activations)
      view.addEventListener(type, activate, { signal, capture: true, passive: true });
    signal.addEventListener('abort', () => {
      void this.#context?.close();
      this.#context = undefined;
      this.#notesLeft = 0;
    });
  }

  hostUpdated(): void {
    this.#sleepIfIdle();
  }

  /** Plays an event's tune, if it has one. */
  play({ type, detail }: Notice): void {
    const { state } = this.store;
    const driver = driverOf(state);
    const isWin = type === 'snake-end' && driver.people.includes(detail.winner ?? -1);
    const tune = type === 'snake-mode' ? modeTune(detail) : tunes[isWin ? 'won' : type];
    if (!tune || !state.settings.sound || state.isMuted || driver.isOnShow(state.settings)) return;
    // Browsers allow no sound before the page's first gesture. A swipe gives focus, and unlocks it later.
    if (!this.host.isConnected || !(this.#hasGesture || state.hasFocus)) return;

    const context = (this.#context ??= new AudioContext());
    void context.resume();
    // While audio is still locked, tunes would pile up and then sound all at once.
    if (context.state !== 'running' && this.#notesLeft > 2 * tune.length) return;
    tune.forEach((frequency, index) => {
      this.#playNote(context, frequency, context.currentTime + index * NOTE_SECONDS);
    });
  }

  get #isWanted(): boolean {
    return this.#notesLeft > 0 || driverOf(this.store.state).status === 'playing';
  }

  #sleepIfIdle(): void {
    if (!this.#isWanted && this.#context?.state === 'running') void this.#context.suspend();
  }

  #playNote(context: AudioContext, frequency: number, at: number): void {
    const end = at + 2 * NOTE_SECONDS;
    const note = new OscillatorNode(context, { type: 'triangle', frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.2, at).exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(context.destination);
    note.start(at);
    note.stop(end);
    this.#notesLeft++;
    note.onended = () => {
      if (context !== this.#context) return;
      this.#notesLeft--;
      this.#sleepIfIdle();
    };
  }
}
