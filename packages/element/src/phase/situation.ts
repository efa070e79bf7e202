import type { Driver } from '../drivers/driver.js';
import type { Settings } from '../settings/presets.js';
import type { Box } from '../settings/rules.js';
import type { Phase } from './phase.js';

/** How much of the board shows, from 0 to 1. */
export interface Sight {
  /** Of the whole board. */
  readonly share: number;
  /** Of as much of it as the screen could hold. */
  readonly fit: number;
}

export const OUT_OF_SIGHT: Sight = { share: 0, fit: 0 };
export const IN_FULL_SIGHT: Sight = { share: 1, fit: 1 };

/** A phase, with all else that its meaning depends on. */
export interface Situation {
  readonly phase: Phase;
  /** The driver on show. */
  readonly driver: Driver;
  readonly settings: Settings;
  /** Unknown between joining a page and the browser's first report. */
  readonly sight?: Sight;
  /** The room for `grid-size="fill"`, once it is laid out. */
  readonly box?: Box;
  readonly hasFocus: boolean;
  /** True if nothing else on the page scrolls or has the keys, so that input can only mean the game. */
  readonly isAlone: boolean;
  readonly prefersStillness: boolean;
}

/** How much must show for a person to play. */
const PLAYABLE_FIT = 0.5;
/** With less than this in view, a start would come as a surprise. */
const CLEAR_FIT = 0.9;
/** How much may slip out of view before a person's game pauses: less than a cell of most boards. */
const SLIP = 0.03;

export const isOutOfSight = ({ sight }: Situation): boolean => sight?.share === 0;

export const isInClearView = ({ sight }: Situation): boolean => !!sight && sight.fit >= CLEAR_FIT;

export const peakShareOf = (phase: Phase): number => ('peakShare' in phase ? phase.peakShare : 0);

export const hasSlipped = ({ sight, phase }: Situation): boolean =>
  !!sight && sight.share < peakShareOf(phase) - SLIP;

/** Whether a person sees enough to play: most of the board, or as much as they chose to play with. */
export function isInView(situation: Situation): boolean {
  const { sight, phase, driver } = situation;
  if (!sight || sight.fit >= PLAYABLE_FIT) return true;
  const hasChosen = driver.kind === 'person' && peakShareOf(phase) > 0;
  return hasChosen && sight.share > 0 && !hasSlipped(situation);
}
