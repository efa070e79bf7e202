import type { LocalDriver } from '../drivers/local.js';
import type { ReplayDriver } from '../drivers/replay.js';
import type { Situation } from '../phase/situation.js';
import type { Best } from '../scores/rank.js';

/** Everything about an element that can change. */
export interface State extends Situation {
  /** The element's own game. It waits behind a replay, which waits behind an attached game. */
  readonly own: LocalDriver;
  readonly replay?: ReplayDriver;
  /** The rules that the settings asked for when `own` was made, to tell when they ask for others. */
  readonly rules: string;
  /** The best score under the rules of `own`. */
  readonly best?: Best;
  readonly lang: string;
  readonly isMuted: boolean;
}
