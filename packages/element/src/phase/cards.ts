// Which card lies over the board, and what it says about the keys.
import { isSteered } from '../drivers/driver.js';
import { standingOf } from './phase.js';
import type { Situation } from './situation.js';

/**
 * An `invitation` asks a reader to take over from autoplay. A `result` is an end with nothing to
 * press, and a `cue` says why the snake is not moving yet.
 */
export type Card = 'ready' | 'cue' | 'paused' | 'end' | 'invitation' | 'result';

export function cardOf({ phase, driver }: Situation): Card | undefined {
  const standing = standingOf(phase);
  if (driver.kind === 'autoplay') return 'invitation';
  if (standing === 'ended') return isSteered(driver) ? 'end' : 'result';
  if (!isSteered(driver)) return undefined;
  if (standing !== 'playing') return standing;
  return phase.name === 'playing' ? undefined : 'cue';
}

/** The label that says what the keys do, once the game has them. */
export const keysHintOf = ({ phase }: Situation): 'keysHint' | 'resumeHint' =>
  standingOf(phase) === 'paused' ? 'resumeHint' : 'keysHint';
