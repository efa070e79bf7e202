// Every reason for the element to hold a game still, or to move it on with no gesture.
import { driverOf, type PauseCause, type State } from './state.js';

/** How much must show for the keys to be the game's. One of them then brings the rest into view. */
const NOTICED_FIT = 0.1;
/** How much must show for a person's game to move before its player has done anything. */
const PLAYABLE_FIT = 0.5;
/** How much must show for `autostart` to start a person's game. */
const CLEAR_FIT = 0.9;
/** How much may slip out of view before a person's game pauses: less than a cell of most boards. */
const SLIP = 0.03;

/** How long autoplay shows a game's end, unless `reset-after` says. */
const REST_MS = 1500;
const GET_READY_MS = 1500;
/** How long a start that the page holds back keeps the player from asking for another. */
const HOLD_MS = 5000;

export const isOutOfSight = ({ sight }: State): boolean => sight?.share === 0;

const hasSlipped = ({ sight, peakShare }: State): boolean =>
  !!sight && sight.share < peakShare - SLIP;

/** Whether a person sees enough to play: most of the board, or as much as they chose to play with. */
export function isInView(state: State): boolean {
  const { sight, peakShare } = state;
  if (!sight || sight.fit >= PLAYABLE_FIT) return true;
  return sight.share > 0 && peakShare > 0 && !hasSlipped(state);
}

/** Whether more shows than a sliver, which a reader who is scrolling by would not notice. */
export const isNoticed = (state: State): boolean =>
  isInView(state) || (state.sight?.fit ?? 0) >= NOTICED_FIT;

/** Whether keys and gamepads are meant for this game. */
export const hasKeys = (state: State): boolean =>
  isNoticed(state) && (state.hasFocus || (state.isUnclaimed && state.isAlone));

/** Whether touches steer. Otherwise they scroll the page. */
export function isSteering(state: State): boolean {
  const { status, allows } = driverOf(state);
  return status === 'playing' && allows.steering;
}

const canBeLost = (state: State): boolean => isSteering(state) && driverOf(state).allows.control;

/** Whether time passes for the game on show. A game that was started out of sight waits. */
export function isRunning(state: State): boolean {
  if (!driverOf(state).isMoving || state.isGettingReady || isOutOfSight(state)) return false;
  return !canBeLost(state) || isInView(state);
}

/** Why the game in play must pause now, if it must. */
export function pauseDue(state: State): PauseCause | undefined {
  const { status, allows, ticks, game } = driverOf(state);
  if (status !== 'playing' || !allows.control) return undefined;
  // A recording of an unfinished game just runs out.
  if (game.tick === ticks) return 'request';
  if (state.peakShare && (isOutOfSight(state) || (allows.steering && hasSlipped(state)))) {
    return 'sight';
  }
  return state.isUnclaimed && !state.isAlone ? 'focus' : undefined;
}

/** A person's game pauses as it loses focus, though one that never had any may play. */
export const pausesOnBlur = canBeLost;

/** Whether a game that the element paused goes on when focus returns, as `sprint` does. */
export const resumesOnFocus = (state: State): boolean =>
  !!state.settings.resumeOnFocus &&
  !!state.pausedBy &&
  state.pausedBy !== 'request' &&
  isInView(state);

/** Whether reduced motion keeps the game on show still. */
export const staysStill = (state: State): boolean =>
  state.prefersStillness && driverOf(state).isOnShow(state.settings);

/** Whether a game that nobody steers has come back into sight. */
export function isResumeDue(state: State): boolean {
  const { status, allows } = driverOf(state);
  const isWaiting = status === 'paused' && state.pausedBy === 'sight';
  return isWaiting && allows.control && !allows.steering && !isOutOfSight(state);
}

/** Whether the ready game starts with no gesture. A person's must be seen and steerable first. */
export function isStartDue(state: State): boolean {
  const { settings, sight } = state;
  const driver = driverOf(state);
  if (!state.mayAutostart || driver.status !== 'ready' || !driver.allows.control) return false;
  if (isOutOfSight(state) || settings.isPending) return false;
  if (settings.gridSize === 'fill' && !state.box) return false;
  if (driver.isOnShow(settings)) return !staysStill(state);
  if (!settings.autostart || !driver.allows.steering) return !!settings.autostart;
  return !!sight && sight.fit >= CLEAR_FIT && (state.hasFocus || state.isAlone);
}

/** A transition that is due once the state has stayed as it is for a while. */
export interface Alarm {
  readonly transition: 'gotReady' | 'gaveUp' | 'reset' | 'soughtFurther';
  readonly afterMs: number;
}

export function alarmOf(state: State): Alarm | undefined {
  const { settings } = state;
  const driver = driverOf(state);
  if (isOutOfSight(state)) return undefined;
  if (driver.seekingTo !== undefined) return { transition: 'soughtFurther', afterMs: 0 };
  if (state.isGettingReady) return { transition: 'gotReady', afterMs: GET_READY_MS };
  if (state.request?.isHeld) return { transition: 'gaveUp', afterMs: HOLD_MS };
  const afterMs = settings.resetAfter ?? (driver.isOnShow(settings) ? REST_MS : undefined);
  const isResting = driver.game.result && driver.allows.control;
  return isResting && afterMs !== undefined ? { transition: 'reset', afterMs } : undefined;
}
