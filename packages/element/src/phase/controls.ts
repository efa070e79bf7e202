// Whose the keys, swipes and presses are: the game's, or the page's. `transitions.ts` says what they do.
import { standingOf, type Phase } from './phase.js';
import { isInView, type Situation } from './situation.js';

/** The input that the game takes. All other input reaches the page. */
export interface Controls {
  /** Whether keys and gamepads are meant for this game. */
  readonly hasKeys: boolean;
  /** Which of them it takes when they are. */
  readonly steeringKeys: boolean;
  readonly pauseKey: boolean;
  readonly enterKey: boolean;
  /** With `sideways`, a vertical swipe scrolls the page. */
  readonly swipes: 'all' | 'sideways' | 'none';
  /** Whether a tap or a click on the board is the game's. */
  readonly taps: boolean;
}

const swipesIn: Record<Phase['name'], Controls['swipes']> = {
  ready: 'sideways',
  held: 'all',
  gettingReady: 'all',
  playing: 'all',
  paused: 'sideways',
  justEnded: 'all',
  ended: 'sideways',
};

/** An attached game cannot be paused, so its player keeps the controls while this much shows. */
const NOTICED_FIT = 0.1;

export function controlsOf(situation: Situation): Controls {
  const { phase, driver, sight, hasFocus, isAlone } = situation;
  const standing = standingOf(phase);
  const isSeated = driver.seats.length > 0;
  const isAttached = driver.kind === 'attached';
  const isSeen =
    isInView(situation) ||
    (isAttached && standing === 'playing' && !!sight && sight.fit >= NOTICED_FIT);
  const pauseKey = !isAttached || (isSeated && (standing === 'ready' || standing === 'ended'));
  // Nobody steers autoplay, so a reader can scroll past it.
  const swipes = driver.kind === 'autoplay' ? 'sideways' : swipesIn[phase.name];
  return {
    hasKeys: isSeen && (hasFocus || isAlone),
    steeringKeys: isSeated,
    pauseKey,
    enterKey: pauseKey && (standing !== 'playing' || driver.kind === 'autoplay'),
    swipes: isSeen && isSeated ? swipes : 'none',
    taps: isSeated || !isAttached,
  };
}

/** False for a moment after the end, when a tap or a button was most likely meant for the last move. */
export const acceptsPresses = ({ phase, settings }: Situation, now: number): boolean =>
  phase.name !== 'justEnded' || now >= phase.endedAt + settings.guardMs;
