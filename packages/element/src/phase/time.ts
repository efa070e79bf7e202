// Whether time passes for the game on show, and what happens to it with no gesture.
import { isDemo } from '../drivers/driver.js';
import {
  hasSlipped,
  IN_FULL_SIGHT,
  isInClearView,
  isInView,
  isOutOfSight,
  peakShareOf,
  type Situation,
} from './situation.js';
import type { Happening } from './transitions.js';

/** How long a game that plays for nobody shows its end, unless `reset-after` says. */
const REST_MS = 1500;

/** Whether time passes. A game that a script has started out of sight waits to be seen. */
export function isRunning(situation: Situation): boolean {
  const { phase, driver, settings, sight } = situation;
  // What plays by itself waits for the browser's first report, which can be slow in a hidden frame.
  if (isOutOfSight(situation) || (!sight && isDemo(driver, settings))) return false;
  if (driver.kind === 'attached') return driver.progress < 1;
  return phase.name === 'playing' && (driver.kind !== 'person' || isInView(situation));
}

export const isSmooth = ({ settings, prefersStillness }: Situation): boolean =>
  settings.motion === 'smooth' && !prefersStillness;

/** What must happen now, as things stand, if anything. */
export function dueNow(situation: Situation): Happening | false {
  const { phase, driver } = situation;
  if (driver.kind === 'attached') return false;
  if (phase.name === 'ready')
    return phase.mayAutostart && canAutostart(situation) && 'autostartDue';
  if (phase.name === 'paused') {
    const isWaiting = phase.cause === 'sight' && driver.kind !== 'person';
    return isWaiting && !isKeptStill(situation) && !isOutOfSight(situation) && 'resumeAsked';
  }
  if (phase.name !== 'playing' && phase.name !== 'gettingReady') return false;
  // A recording of an unfinished game just runs out.
  if (driver.kind === 'replay' && driver.game.tick === driver.ticks) return 'pauseAsked';
  const hasLeft = isOutOfSight(situation) || (driver.kind === 'person' && hasSlipped(situation));
  if (peakShareOf(phase) && hasLeft) return 'sightLost';
  return phase.name === 'playing' && !!phase.isUnclaimed && !situation.isAlone && 'focusLost';
}

/** Whether reduced motion keeps the game on show from playing by itself. */
export const isKeptStill = ({ prefersStillness, driver, settings }: Situation): boolean =>
  prefersStillness && isDemo(driver, settings);

/** A person's game must be seen and steerable before it starts with no gesture. */
function canAutostart(situation: Situation): boolean {
  const { driver, settings, box, hasFocus, isAlone } = situation;
  if (isOutOfSight(situation) || settings.isPending) return false;
  if (settings.gridSize === 'fill' && !box) return false;
  if (isDemo(driver, settings)) return !isKeptStill(situation);
  const isSteerable = isInClearView(situation) && (hasFocus || isAlone);
  return !!settings.autostart && (driver.kind === 'replay' || isSteerable);
}

/** When `reset-after` takes an ended game back to ready, by `performance.now()`. */
export function resetTime({ phase, driver, settings }: Situation): number | undefined {
  const afterMs = settings.resetAfter ?? (isDemo(driver, settings) ? REST_MS : undefined);
  if (phase.name === 'justEnded' && phase.isStillSteered) return undefined;
  const isDue = 'endedAt' in phase && driver.kind !== 'attached' && afterMs !== undefined;
  return isDue ? phase.endedAt + afterMs : undefined;
}

/** Whether nothing would move even in full sight. */
export const isIdle = (situation: Situation): boolean =>
  !('until' in situation.phase) &&
  situation.phase.name !== 'playing' &&
  resetTime(situation) === undefined &&
  !dueNow({ ...situation, sight: IN_FULL_SIGHT });
