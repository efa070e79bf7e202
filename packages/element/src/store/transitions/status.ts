// Starting, pausing and resuming the game on show.
import { refuseMissingModes } from '../../settings/rules.js';
import type { Change } from '../change.js';
import { isInView } from '../pausing.js';
import { driverOf, type PauseCause } from '../state.js';
import { refreshOwn } from './games.js';

/** How a player came to ask for play: by a tap or click, which leaves no finger on the controls, or otherwise. */
export type Gesture = 'tap' | 'control';

export function tellStatus({ state, tell }: Change, what: 'start' | 'pause' | 'resume'): void {
  const { seed, tick } = driverOf(state).game;
  tell({ type: `snake-${what}`, detail: { seed, tick } });
}

/** Takes what shows now as the view that play may not slip from. */
export function markView({ state }: Change, gesture?: Gesture): void {
  const { allows } = driverOf(state);
  state.peakShare = 0;
  if (gesture || !allows.steering || isInView(state)) state.peakShare = state.sight?.share ?? 0;
}

function setGoing(change: Change, what: 'start' | 'resume', gesture?: Gesture): void {
  const { state } = change;
  state.mayAutostart = state.isUnclaimed = false;
  state.pausedBy = state.request = undefined;
  state.isGettingReady = gesture === 'tap' && driverOf(state).allows.steering;
  markView(change, gesture);
  tellStatus(change, what);
}

export function started(change: Change, gesture?: Gesture): void {
  const { state } = change;
  if (driverOf(state).status !== 'ready' || !driverOf(state).start) return;
  // The daily seed may have changed since the game was made.
  refreshOwn(change);
  const driver = driverOf(state);
  const turn = state.request?.turn;
  if (driver === state.own) refuseMissingModes(state.settings, change.refuse);
  driver.start?.();
  if (turn && driver.seats.includes(turn.player)) driver.turn?.(turn.direction, turn.player);
  setGoing(change, 'start', gesture);
}

export function autostarted(change: Change): void {
  const { state } = change;
  started(change);
  state.isUnclaimed = driverOf(state).allows.steering && !state.hasFocus;
}

export function paused(change: Change, cause: PauseCause = 'request'): void {
  const { state } = change;
  const driver = driverOf(state);
  if (!driver.pause) return;
  // Asking for a pause that has already begun makes it last.
  if (driver.status === 'playing' || cause === 'request') state.pausedBy = cause;
  if (driver.status !== 'playing') return;
  driver.pause();
  state.isGettingReady = state.isUnclaimed = false;
  tellStatus(change, 'pause');
}

export function resumed(change: Change, gesture?: Gesture): void {
  const driver = driverOf(change.state);
  if (driver.status !== 'paused' || !driver.resume) return;
  driver.resume();
  setGoing(change, 'resume', gesture);
}

export function gotReady({ state }: Change): void {
  state.isGettingReady = false;
}
