import type { Gestures } from '../input/gestures.js';
import type { Pointer } from '../input/pointer.js';
import type { Session } from '../play/session.js';
import type { SnakeProperties } from '../settings/properties.js';
import type { Sound } from '../sound/sound.js';
import type { Announcer } from '../text/announcer.js';
import type { Language } from '../text/language.js';

/** What the templates read and call. */
export interface Context {
  readonly host: SnakeProperties;
  readonly session: Session;
  readonly gestures: Gestures;
  readonly language: Language;
  readonly sound: Sound;
  readonly announcer: Announcer;
  readonly keyboard: (event: KeyboardEvent) => void;
  readonly pointer: Pointer;
}
