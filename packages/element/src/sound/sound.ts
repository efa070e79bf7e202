import { isDemo } from '../drivers/driver.js';
import type { Report } from '../events/dispatch.js';
import { looksOf } from '../modes/registry.js';
import type { Connection } from '../page/connection.js';
import { standingOf } from '../phase/phase.js';
import { soundsFor, type Sound } from './cues.js';
import { SoundFiles } from './files.js';

const NOTE_SECONDS = 0.07;

/** An element keeps its files when it is moved, so none is fetched or reported twice. */
const filesByHost = new WeakMap<Element, SoundFiles>();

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

/** Plays a file or a short synthesized tune for each event. The synthesizer is made for its first tune, and sleeps outside play. */
export function playSounds({ host, view, store, listen, hear, onClose }: Connection): void {
  const { state } = store;
  const files = filesByHost.get(host) ?? new SoundFiles();
  filesByHost.set(host, files);
  let audio: AudioContext | undefined;
  let notesLeft = 0;
  let hasGesture = false;
  const isWanted = () => notesLeft > 0 || standingOf(state.phase) === 'playing';
  const sleepIfIdle = () => {
    if (!isWanted() && audio?.state === 'running') audio.suspend().catch(ignore);
  };
  const activate = ({ type }: Event) => {
    hasGesture = true;
    // Files get one try, so they wait for the `touchend` or the `click` that follows a pointer.
    if (!isSilent() && type !== 'pointerup') files.unlock();
    if (isWanted()) audio?.resume().catch(ignore);
  };

  const isSilent = () => !state.settings.sound || state.isMuted;
  const report: Report = (...mistake) => store.run((change) => change.report(...mistake));
  const followSettings = () => {
    const { settings, driver } = state;
    if (isSilent()) files.stop();
    if (!settings.sound) return;
    for (const owner of [settings, ...looksOf(driver.game)])
      for (const sound of Object.values<Sound>(owner.sounds ?? {}))
        if (typeof sound === 'string')
          files.load(sound, owner === settings ? 'sounds' : 'mode', report);
  };

  const playFirst = ([sound, ...rest]: (Sound | undefined)[]) => {
    if (isSilent()) return;
    if (typeof sound === 'string') files.play(sound, () => playFirst(rest));
    else if (Array.isArray(sound)) playTune(sound.filter(Number.isFinite) as number[]);
    else if (rest.length) playFirst(rest);
  };

  const playTune = (tune: number[]) => {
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
  hear('configured', followSettings);
  hear('rendered', followSettings);
  hear('rendered', sleepIfIdle);
  hear('telling', (notice) => {
    if (isSilent()) return;
    // Browsers allow no sound before the page's first gesture. A swipe gives focus, and unlocks it later.
    if (isDemo(state.driver, state.settings) || !(hasGesture || state.hasFocus)) return;
    playFirst(soundsFor(notice, state));
  });
  onClose(() => files.stop());
  onClose(() => void audio?.close());
}
