// Making and replacing the element's own game.
import { AutoplayDriver } from '../../drivers/autoplay.js';
import type { Driver } from '../../drivers/driver.js';
import { PersonDriver } from '../../drivers/person.js';
import type { Match } from '../../settings/presets.js';
import { createMatch, describeRules } from '../../settings/rules.js';
import type { Change } from '../change.js';
import { driverOf } from '../state.js';

export const newMatch = ({ state, refuse }: Change): Match =>
  createMatch(state.settings, state.box, refuse);

/** The driver of a new game that nobody has asked for. */
export const defaultDriver = (change: Change): Driver =>
  new (change.state.settings.autoplay ? AutoplayDriver : PersonDriver)(newMatch(change));

export function bestRead({ state, scores }: Change): void {
  state.best = scores.read(state.settings.storage, state.own.game);
}

/** Forgets all that belonged to the game that was on show. */
export function turnPage({ state }: Change): void {
  state.isGettingReady = state.isUnclaimed = false;
  state.pausedBy = undefined;
  state.deafUntil = { any: 0, steering: 0 };
  state.mayAutostart ||= driverOf(state).isOnShow(state.settings);
}

export function openOwn(change: Change, driver: Driver): void {
  const { state } = change;
  state.own = driver;
  state.rules = describeRules(state.settings, state.box);
  state.isBest = false;
  bestRead(change);
  if (driverOf(state) === driver) turnPage(change);
}

/** Replaces the element's own game with a ready one for the same player. */
export function reopenOwn(change: Change, match = newMatch(change)): void {
  const { own } = change.state;
  openOwn(change, own.again?.(match) ?? own);
}

/** Makes a ready game again if the settings now ask for another. */
export function refreshOwn(change: Change): void {
  const { own, settings, box, rules } = change.state;
  if (own.status === 'ready' && describeRules(settings, box) !== rules) reopenOwn(change);
}
