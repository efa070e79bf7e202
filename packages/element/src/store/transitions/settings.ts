// Following the element's properties.
import { ReplayDriver } from '../../drivers/replay.js';
import type { Settings } from '../../settings/presets.js';
import { describeRules, type Box } from '../../settings/rules.js';
import type { Change } from '../change.js';
import { driverOf } from '../state.js';
import { swapShown } from './attachment.js';
import { bestRead, defaultDriver, newMatch, openOwn, refreshOwn, reopenOwn } from './games.js';

function followRules(change: Change, before: Settings): void {
  const { state, board } = change;
  const { settings, box, own } = state;
  const hasNewRules = describeRules(settings, box) !== describeRules(before, box);
  const hasNewSpeed = settings.speed !== before.speed;
  if (!hasNewRules && !hasNewSpeed) return;
  // A game under way keeps its rules. The new ones are still tried, to report them now.
  const next = newMatch(change);
  const { tickMs } = next.game;
  const isIdle = own.status === 'ready' || !!own.game.result;
  if (isIdle || (hasNewRules && own.isOnShow(settings))) reopenOwn(change, next);
  else if (hasNewSpeed && own.game.tickMs !== tickMs) {
    const edit = own.edit?.({ type: 'set-tick', tickMs });
    if (edit && driverOf(state) === own) board.edited(edit);
  }
}

/** A person's game under way is not handed to a bot, nor is a bot's dropped on a person. */
function followAutoplay(change: Change): void {
  const { state } = change;
  const { status, game, allows } = state.own;
  if (!allows.steering || status === 'ready' || game.result) openOwn(change, defaultDriver(change));
  state.mayAutostart ||= driverOf(state).isOnShow(state.settings);
}

export function configured(change: Change, settings: Settings): void {
  const { state } = change;
  const before = state.settings;
  state.settings = settings;
  followRules(change, before);
  if (!settings.autoplay !== !before.autoplay) followAutoplay(change);
  if (settings.playback !== before.playback) {
    swapShown(
      change,
      () => (state.replay = settings.playback && new ReplayDriver(settings.playback)),
    );
    state.mayAutostart ||= !!settings.playback;
  }
  state.mayAutostart ||= !!settings.autostart && !before.autostart;
  if (settings.storage !== before.storage) bestRead(change);
}

export function measured(change: Change, box: Box | undefined): void {
  const { state } = change;
  if (box?.width === state.box?.width && box?.height === state.box?.height) return;
  state.box = box;
  refreshOwn(change);
}
