import { list, record, whole } from '../check/checks.js';
import { DEFAULT_MAX_TICKS } from '../formats/read-replay.js';
import { checkMode } from '../options/modes.js';
import type { LoadOptions } from '../types/stored.js';

const WORK_PER_SECOND = 1e8;

/** The work of one slice of loading or seeking: about five milliseconds. */
export const SLICE = 3e5;

/** The most work, on the meter, that playing a replay may take. */
export interface Budget {
  readonly total: number;
  /** What cannot be cut into slices: reading the text and setting the game up, or one tick or edit. */
  readonly atOnce: number;
}

/** For a text from anyone, on a server and in a page. */
export const TO_VERIFY: Budget = { total: WORK_PER_SECOND, atOnce: Infinity };
export const IN_SLICES: Budget = { total: WORK_PER_SECOND, atOnce: 2 * SLICE };
/** For a caller who has chosen to wait. */
export const IN_ONE_GO: Budget = { total: 25 * WORK_PER_SECOND, atOnce: Infinity };

/** A `maxTicks` above the default raises a budget in step. */
export function raised({ total, atOnce }: Budget, maxTicks = 0): Budget {
  const scale = Math.max(1, maxTicks / DEFAULT_MAX_TICKS);
  return { total: total * scale, atOnce: atOnce * scale };
}

export const checkMaxTicks = /* @__PURE__ */ whole(0, Infinity);

export const checkLoadOptions = (options: LoadOptions): LoadOptions =>
  record<LoadOptions>(
    { maxTicks: checkMaxTicks, modes: list(checkMode, 0, 1024) },
    0,
    'limits',
  )(options);
