import type { Direction } from '@snake/core';
import type { AttachedDriver } from '../drivers/attached.js';
import type { Driver, DriverView } from '../drivers/driver.js';
import type { Best } from '../scores/best-scores.js';
import type { Settings } from '../settings/presets.js';
import type { Box } from '../settings/rules.js';

export interface Turn {
  readonly direction: Direction;
  readonly player: number;
}

/** How much of the board shows, from 0 to 1. */
export interface Sight {
  /** Of the whole board. */
  readonly share: number;
  /** Of as much of it as the screen could hold. */
  readonly fit: number;
}

export const OUT_OF_SIGHT: Sight = { share: 0, fit: 0 };

/** A pause on `request` lasts until someone resumes. The others are the element's own doing. */
export type PauseCause = 'request' | 'sight' | 'focus';

/** Everything that can change. Only transitions see it as writable. */
export interface WritableState {
  settings: Settings;
  /** The rules that the settings last asked for, to tell when they ask for others. */
  rules: string;
  /** The room for `grid-size="fill"`, once it is laid out. */
  box?: Box;
  lang: string;

  /** The element's own game. It waits behind a replay, which waits behind an attached game. */
  own: Driver;
  replay?: Driver;
  attached?: AttachedDriver;
  /** The attached game as the page's listeners last heard of it. */
  presented?: { status: DriverView['status']; tick: number };

  /** Unknown between joining a page and the browser's first report. */
  sight?: Sight;
  /** The largest share that has shown since play began or resumed. 0 while it waits to be seen. */
  peakShare: number;
  hasFocus: boolean;
  /** True if nothing else on the page scrolls or has the keys, so that input can only mean the game. */
  isAlone: boolean;
  prefersStillness: boolean;

  pausedBy?: PauseCause;
  /** Whether `autostart` or `autoplay` may start the ready game. */
  mayAutostart: boolean;
  /** True from `autostart` until the game is given focus. */
  isUnclaimed: boolean;
  /** A player's wish for a new game, and whether the page is holding it back. */
  request?: { readonly turn?: Turn; readonly isHeld: boolean };
  /** True for a moment after a tap starts or resumes a game, while the snake waits. */
  isGettingReady: boolean;
  /** The times until which an ended game ignores every gesture, and steering. */
  deafUntil: { readonly any: number; readonly steering: number };

  best?: Best;
  /** Whether the element's own game has just set `best`. */
  isBest: boolean;
  isMuted: boolean;
}

/** The state as all outside the store see it. */
export type State = Readonly<
  Omit<WritableState, 'own' | 'replay' | 'attached'> & {
    own: DriverView;
    replay?: DriverView;
    attached?: DriverView;
  }
>;

/** The driver on show. */
export function driverOf(state: WritableState): Driver;
export function driverOf(state: State): DriverView;
export function driverOf(state: State): DriverView {
  return state.attached ?? state.replay ?? state.own;
}

export const isSmooth = ({ settings, prefersStillness }: State): boolean =>
  settings.motion === 'smooth' && !prefersStillness;
