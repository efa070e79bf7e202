import { list, record, whole } from '../check/checks.js';
import type { World } from '../engine/world.js';
import { refuseReplay } from '../formats/damage.js';
import { DEFAULT_MAX_TICKS } from '../formats/read-replay.js';
import { checkMode } from '../options/modes.js';
import type { LoadOptions } from '../types/stored.js';
import type { Replayer } from './replayer.js';

/** The effort of one slice of loading or seeking: about a hundredth of a second. */
export const SLICE = 5e5;

const WORK_PER_TICK = 1000;
/** Lets a game replace all its food, and find its floor once, before it has earned the work. */
const headStart = ({ board }: World): number => 4e5 + 3 * board.cells.length;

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
  const free = headStart(engine.world);
  if (
    engine.work - editWork > free + (limit * engine.world.tick) / replay.ticks ||
    editWork > free + (limit * position.editsRead) / replay.edits.length
  ) {
    refuseReplay('too-long', 'takes more work than maxTicks allows');
  }
}
