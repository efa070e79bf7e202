// Leaving the game on show for another.
import type { Snapshot } from '@snake/core';
import { PersonDriver } from '../../drivers/person.js';
import type { Change } from '../change.js';
import { driverOf, type Turn } from '../state.js';
import { defaultDriver, newMatch, openOwn, reopenOwn, turnPage } from './games.js';
import { sought } from './time.js';
import { started, type Gesture } from './status.js';

export function restarted(change: Change, gesture?: Gesture): void {
  const driver = driverOf(change.state);
  if (driver.again) reopenOwn(change);
  else sought(change, 0);
  started(change, gesture);
}

export function reset(change: Change): void {
  const { state } = change;
  const driver = driverOf(state);
  if (state.request?.isHeld) state.request = undefined;
  if (!driver.allows.control) return;
  state.mayAutostart = false;
  if (driver.again) openOwn(change, defaultDriver(change));
  else sought(change, 0);
  turnPage(change);
}

/** The player walks away from the game on show. Its score so far may still be their best. */
export function abandoned(change: Change): void {
  const { state, scores } = change;
  const { game, allows, fairness } = driverOf(state);
  if (allows.record && fairness) scores.record(state.settings.storage, game);
  reset(change);
}

export function restored(change: Change, snapshot: Snapshot): void {
  const { state } = change;
  const driver = PersonDriver.restore(snapshot, state.settings);
  state.replay = state.attached = state.presented = state.request = undefined;
  state.mayAutostart = false;
  openOwn(change, driver);
}

/** A player asks for a game, which the page has yet to allow. */
export function requested(change: Change, turn?: Turn): void {
  const { state } = change;
  state.mayAutostart = false;
  state.request = { turn: turn ?? state.request?.turn, isHeld: !!state.request?.isHeld };
  if (driverOf(state).handOver) openOwn(change, new PersonDriver(newMatch(change)));
}

/** The page has held the request back, unless its listener has begun a game itself. */
export function held({ state }: Change): void {
  state.request &&= { ...state.request, isHeld: true };
}

export function gaveUp({ state }: Change): void {
  state.request = undefined;
}

/** Plays the game on show if it is ready, and else the next one. */
export function begun(change: Change, gesture: Gesture): void {
  if (driverOf(change.state).status === 'ready') started(change, gesture);
  else restarted(change, gesture);
  gaveUp(change);
}
