import type { Settings } from '../settings/presets.js';
import type { AttachedDriver } from './attached.js';
import type { LocalDriver } from './local.js';
import type { ReplayDriver } from './replay.js';

/** The source of a game. Its `kind` is `person`, `autoplay`, `replay` or `attached`. */
export type Driver = LocalDriver | ReplayDriver | AttachedDriver;

/** Whether it is the element's own game, which a person plays or may take over. */
export const isLocal = (driver: Driver): driver is LocalDriver =>
  driver.kind === 'person' || driver.kind === 'autoplay';

/** Whether a person at this page steers it now. */
export const isSteered = ({ kind, seats }: Driver): boolean =>
  kind !== 'autoplay' && seats.length > 0;

/** Whether it plays for nobody: it starts by itself, over and over, and makes no sound. */
export const isDemo = ({ kind }: Driver, { autoplay }: Settings): boolean =>
  kind === 'autoplay' || (kind === 'replay' && !!autoplay);
