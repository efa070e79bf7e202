// Making and replacing the element's own game.
import type { Driver } from '../drivers/driver.js';
import { LocalDriver } from '../drivers/local.js';
import type { Match } from '../settings/presets.js';
import { createMatch, describeRules } from '../settings/rules.js';
import type { Change } from './change.js';

export const newMatch = ({ state, refuse }: Change): Match =>
  createMatch(state.settings, state.box, refuse);

export function readBest({ state, scores, update }: Change): void {
  update({ best: scores.read(state.settings.storage, state.own.game) });
}

/** Counts the element's own game towards the player's records, if one person has played it unaided. */
export function countOwn(change: Change): void {
  const { own, settings } = change.state;
  if (!own.counts || !own.game.tick) return;
  own.isBest = change.scores.record(settings.storage, own.game);
  change.onCounted(own.game);
  readBest(change);
}

/** Puts a driver on show. The last one has been paused, or is gone for good. */
export function show({ update, happen }: Change, driver: Driver): void {
  update({ driver });
  happen('gameSwapped');
}

/**
 * Replaces the element's own game. One that is left under way still counts, as far as it got.
 * A game that is `remade` goes on with the phase of the last: its start may be held, or due.
 */
export function replaceOwn(
  change: Change,
  make: () => LocalDriver,
  how: 'gameRemade' | 'gameSwapped',
): void {
  const { state, update, happen } = change;
  const last = state.own;
  // First, since the next game may be a race against this one.
  if (!last.game.result) countOwn(change);
  const own = make();
  update({ own, rules: describeRules(state.settings, state.box) });
  readBest(change);
  if (state.driver !== last) return;
  update({ driver: own });
  happen(how);
}

/** Replaces it with a ready game of a kind, which is by default the one that the settings ask for. */
export function openOwn(
  change: Change,
  kind: LocalDriver['kind'] = change.state.settings.autoplay ? 'autoplay' : 'person',
): void {
  replaceOwn(change, () => new LocalDriver(kind, newMatch(change)), 'gameSwapped');
}

/** Replaces it with a ready game for the same player. */
export function remakeOwn(change: Change, match?: Match): void {
  const { kind } = change.state.own;
  replaceOwn(change, () => new LocalDriver(kind, match ?? newMatch(change)), 'gameRemade');
}

/** Makes a ready game again if the settings now ask for another, as with a new box or a new day. */
export function refreshOwn(change: Change): void {
  const { own, settings, box, rules } = change.state;
  if (own.status === 'ready' && describeRules(settings, box) !== rules) remakeOwn(change);
}
