// Following the element's settings.
import { ReplayDriver } from '../drivers/replay.js';
import type { Settings } from '../settings/presets.js';
import { describeRules, type Box } from '../settings/rules.js';
import type { Change } from './change.js';
import { newMatch, openOwn, readBest, refreshOwn, remakeOwn, show } from './own-game.js';

export function configure(change: Change, settings: Settings): void {
  const { state, update, happen } = change;
  const before = state.settings;
  update({ settings });
  followRules(change, before);
  if (!settings.autoplay !== !before.autoplay) followAutoplay(change);
  const hasOtherReplay = settings.playback !== before.playback;
  if (hasOtherReplay) followReplay(change);
  if (settings.storage !== before.storage) readBest(change);

  const isTurnedOn = (name: 'autostart' | 'autoplay') => settings[name] && !before[name];
  if (isTurnedOn('autostart') || isTurnedOn('autoplay') || (hasOtherReplay && state.replay))
    happen('autostartTurnedOn');
}

const isUnderWay = ({ state: { own } }: Change) => own.status !== 'ready' && !own.game.result;

function followRules(change: Change, before: Settings): void {
  const { settings, box, own, driver } = change.state;
  const hasNewRules = describeRules(settings, box) !== describeRules(before, box);
  const hasNewSpeed = settings.speed !== before.speed;
  if ((!hasNewRules && !hasNewSpeed) || (settings.offersNext && own.game.result)) return;
  // A person's game under way keeps its rules. The new ones are still tried, to report them now.
  const next = newMatch(change);
  const { tickMs } = next.game;
  if (!isUnderWay(change) || (hasNewRules && own.kind === 'autoplay')) remakeOwn(change, next);
  else if (hasNewSpeed && settings.openStage === before.openStage && own.game.tickMs !== tickMs) {
    const edit = own.edit({ type: 'set-tick', tickMs });
    if (edit && driver === own) change.board.edited(edit);
  }
}

/** A person's game under way is not handed to a bot, nor is a bot's dropped on a person. */
function followAutoplay(change: Change): void {
  if (change.state.own.kind === 'autoplay' || !isUnderWay(change)) openOwn(change);
}

function followReplay(change: Change): void {
  const { settings, own, driver } = change.state;
  const replay = settings.playback && new ReplayDriver(settings.playback);
  change.update({ replay });
  if (driver.kind === 'attached' || driver === (replay ?? own)) return;
  driver.pause();
  show(change, replay ?? own);
}

/** Takes the room that `grid-size="fill"` has. */
export function measure(change: Change, box: Box | undefined): void {
  const last = change.state.box;
  if (box?.width === last?.width && box?.height === last?.height) return;
  change.update({ box });
  refreshOwn(change);
}
