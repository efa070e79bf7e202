import type { DriverView } from '../drivers/driver.js';
import type { Intents } from '../store/intents.js';
import type { State } from '../store/state.js';
import type { Gesture } from '../store/transitions/status.js';
import type { Words } from '../text/words.js';
import type { Announcer } from './announcer.js';
import type { KeyLayout } from './key-layout.js';

/** What the arcade adds to the view. Each place takes anything that Lit renders. */
export interface Extras {
  readonly readings?: readonly unknown[];
  readonly cardLines?: unknown;
  readonly cardButtons?: unknown;
  /** Shows in place of the ready screen. */
  readonly menu?: unknown;
}

/** What the templates read and call. */
export interface Context {
  readonly state: State;
  /** The driver on show. */
  readonly driver: DriverView;
  readonly intents: Intents;
  readonly words: Words;
  readonly announcer: Announcer;
  readonly keyLayout?: KeyLayout;
  readonly extras?: Extras;
}

/** A button that is pressed by a key gets a click with no count. */
export const gestureOf = ({ detail }: MouseEvent): Gesture => (detail ? 'tap' : 'control');
