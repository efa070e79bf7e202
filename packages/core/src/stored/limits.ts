import { list, record, whole } from '../check/checks.js';
import { refuseReplay } from '../formats/damage.js';
import { DEFAULT_MAX_TICKS } from '../formats/read-replay.js';
import { checkMode } from '../options/modes.js';
import type { LoadOptions } from '../types/stored.js';
import type { Replayer } from './replayer.js';

/** The effort of one slice of loading or seeking: about a hundredth of a second. */
export const SLICE = 1e6;

const WORK_PER_TICK = 1000;
/** Lets a game on the largest board find its floor once before it has earned the work. */
const HEAD_START = 3.5e6;

export const checkMaxTicks = /* @__PURE__ */ whole(0, Infinity);

export const checkLoadOptions = (options: LoadOptions): LoadOptions =>
  record<LoadOptions>(
    { maxTicks: checkMaxTicks, modes: list(checkMode, 0, 1024) },
    0,
    'limits',
  )(options);

/**
 * A replay earns its work as it gets through its ticks and its edits. So one that is on course to
 * pass the limit is refused at the start, and not when it gets there.
 */
export function checkWork({ replay, engine, position, editWork }: Replayer, maxTicks = 0): void {
  const limit = Math.max(maxTicks, DEFAULT_MAX_TICKS) * WORK_PER_TICK;
  if (
    engine.work - editWork > HEAD_START + (limit * engine.world.tick) / replay.ticks ||
    editWork > HEAD_START + (limit * position.editsRead) / replay.edits.length
  ) {
    refuseReplay('too-long', 'takes more work than maxTicks allows');
  }
}
