import type { GameEvent } from '@snake/core';
import type { Turn } from '../drivers/base.js';

/** How a player came to ask for play. */
export interface Gesture {
  /** True if they cannot steer at once: they have tapped, or the board has yet to scroll into view. */
  readonly needsMoment?: boolean;
  readonly turn?: Turn;
}

/** A life that has been lost, with the `player` whose it was. */
export type Loss = Extract<GameEvent, { type: 'respawn' }>;

/** What a happening brings with it. */
export interface Occasion {
  readonly gesture?: Gesture;
  readonly loss?: Loss;
}

/** A pause on `request` lasts until someone resumes. The others are the element's own doing. */
export type PauseCause = 'request' | 'sight' | 'focus';

/**
 * Where the game on show stands with its player. `transitions.ts` has every way from one phase to
 * another. `controls.ts`, `time.ts` and `cards.ts` say what each one means.
 *
 * `until` is when a wait is over, by `performance.now()`. `peakShare` is the most of the board that
 * has shown since play began or resumed, and 0 while the game waits to be seen.
 */
export type Phase =
  | { readonly name: 'ready'; readonly mayAutostart: boolean }
  /** The page has been asked for a start, and may be fetching a seed. `behind` is what it interrupts. */
  | {
      readonly name: 'held';
      readonly gesture: Gesture;
      readonly behind: Phase;
      readonly until: number;
    }
  /** After a tap, or after the `loss` of a person's life. */
  | {
      readonly name: 'gettingReady';
      readonly peakShare: number;
      readonly until: number;
      readonly loss?: Loss;
    }
  /** A game `isUnclaimed` from `autostart` until it is given focus. */
  | { readonly name: 'playing'; readonly peakShare: number; readonly isUnclaimed?: boolean }
  | { readonly name: 'paused'; readonly peakShare: number; readonly cause: PauseCause }
  | {
      readonly name: 'justEnded';
      readonly endedAt: number;
      readonly until: number;
      readonly isStillSteered?: boolean;
    }
  | { readonly name: 'ended'; readonly endedAt: number };

/** A phase as the page's events and `:state()` know it. */
export type Standing = 'ready' | 'playing' | 'paused' | 'ended';

export function standingOf(phase: Phase): Standing {
  if (phase.name === 'held') return standingOf(phase.behind);
  if (phase.name === 'gettingReady') return 'playing';
  return phase.name === 'justEnded' ? 'ended' : phase.name;
}
