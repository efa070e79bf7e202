import { isDemo } from '../drivers/driver.js';
import type { Notice, SnakeEventMap, SnakeModeDetail } from '../events/event-map.js';
import { lookOf } from '../modes/registry.js';
import type { Connection } from '../page/connection.js';
import { standingOf } from '../phase/phase.js';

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
const activations = 'touchend pointerup click keydown';

/** A change of state that is still pending fails when the element leaves and its audio is closed. */
const ignore = () => undefined;

function playNote(context: AudioContext, frequency: number, at: number): OscillatorNode {
  const end = at + 2 * NOTE_SECONDS;
  const note = new OscillatorNode(context, { type: 'triangle', frequency });
  const volume = new GainNode(context);
  volume.gain.setValueAtTime(0.2, at).exponentialRampToValueAtTime(0.001, end);
  note.connect(volume).connect(context.destination);
  note.start(at);
  note.stop(end);
  return note;
}

/** Plays a short synthesized tune for each event. No audio object exists until one plays, and it sleeps outside play. */
export function playSounds({ view, store: { state }, listen, hear, onClose }: Connection): void {
  let audio: AudioContext | undefined;
  let notesLeft = 0;
  let hasGesture = false;
  const isWanted = () => notesLeft > 0 || standingOf(state.phase) === 'playing';
  const sleepIfIdle = () => {
    if (!isWanted() && audio?.state === 'running') audio.suspend().catch(ignore);
  };
  const activate = () => {
    hasGesture = true;
    if (isWanted()) audio?.resume().catch(ignore);
  };

  const play = ({ type, detail }: Notice) => {
    const { driver, settings } = state;
    if (!settings.sound || state.isMuted || isDemo(driver, settings)) return;
    const isWin = type === 'snake-end' && driver.people.includes(detail.winner ?? -1);
    const tune = type === 'snake-mode' ? modeTune(detail) : tunes[isWin ? 'won' : type];
    // Browsers allow no sound before the page's first gesture. A swipe gives focus, and unlocks it later.
    if (!tune || !(hasGesture || state.hasFocus)) return;

    const context = (audio ??= new AudioContext());
    context.resume().catch(ignore);
    // While audio is still locked, tunes would pile up and then sound all at once.
    if (context.state !== 'running' && notesLeft > 2 * tune.length) return;
    tune.forEach((frequency, index) => {
      notesLeft++;
      playNote(context, frequency, context.currentTime + index * NOTE_SECONDS).onended = () => {
        notesLeft--;
        sleepIfIdle();
      };
    });
  };

  listen(view, activations, activate, true);
  hear('rendered', sleepIfIdle);
  hear('telling', play);
  onClose(() => void audio?.close());
}
