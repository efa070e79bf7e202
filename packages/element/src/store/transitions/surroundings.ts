// What the controllers report about the page and the player.
import type { Change } from '../change.js';
import { isOutOfSight, isRunning, pausesOnBlur, resumesOnFocus, staysStill } from '../pausing.js';
import { driverOf, type Sight } from '../state.js';
import { paused, resumed } from './status.js';

export function sighted({ state }: Change, sight: Sight | undefined): void {
  state.sight = sight;
  if (sight && (isRunning(state) || (state.isGettingReady && !isOutOfSight(state)))) {
    state.peakShare = Math.max(state.peakShare, sight.share);
  }
}

export function focused(change: Change): void {
  const { state } = change;
  state.hasFocus = true;
  state.isUnclaimed = false;
  if (resumesOnFocus(state)) resumed(change);
}

export function blurred(change: Change): void {
  const { state } = change;
  state.hasFocus = false;
  // The page may have held the start back to ask for something, such as a name.
  if (state.request?.isHeld) state.request = { ...state.request, isHeld: false };
  if (pausesOnBlur(state)) paused(change, 'focus');
}

/** A press on a person's ready game is the player's to finish, not for `autostart` to cut short. */
export function pressed({ state }: Change): void {
  const { allows, status } = driverOf(state);
  if (allows.steering && status === 'ready') state.mayAutostart = false;
}

export function surveyed({ state }: Change, isAlone: boolean): void {
  state.isAlone = isAlone;
}

export function stillnessPreferred(change: Change, prefersStillness: boolean): void {
  const { state } = change;
  state.prefersStillness = prefersStillness;
  if (staysStill(state)) paused(change);
}

export function languageFound({ state }: Change, lang: string): void {
  state.lang = lang;
}

export function muteToggled({ state }: Change): void {
  state.isMuted = !state.isMuted;
}
