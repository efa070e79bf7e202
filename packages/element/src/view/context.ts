import type { LookReading } from '../modes/look.js';
import type { KeyLayout } from '../page/key-layout.js';
import type { Controls } from '../phase/controls.js';
import type { Situation } from '../phase/situation.js';
import type { Best } from '../scores/rank.js';
import type { Intents, Press } from '../store/intents.js';
import type { Words } from '../text/words.js';

/** What the arcade adds to the view. Each place takes anything that Lit renders. */
export interface Extras {
  readonly readings?: readonly unknown[];
  /** Why a game sets no best, where that is not for help. */
  readonly whyUncounted?: string;
  /** What the end card's button says, in place of Play again. */
  readonly playLabel?: string;
  readonly cardLines?: unknown;
  readonly cardButtons?: unknown;
  /** Shows in place of the element's own card. */
  readonly card?: unknown;
  /** Lies over the whole game. */
  readonly layer?: unknown;
}

/** All that it takes to put a game into words. */
export interface Story extends Situation {
  readonly words: Words;
  readonly best?: Best;
}

/** What the templates read and call. */
export interface Context extends Story {
  readonly controls: Controls;
  readonly lookReadings: readonly LookReading[];
  readonly isMuted: boolean;
  readonly intents: Intents;
  /** The text of the live region. */
  readonly news: string;
  readonly keyLayout?: KeyLayout;
  readonly extras?: Extras;
}

/** A button that is pressed by a key gets a click with no count. */
export const pressOf = ({ detail }: MouseEvent): Press => (detail ? 'tap' : 'control');
