import { list, record, whole } from '../check/checks.js';
import { refuseReplay } from '../formats/damage.js';
import { DEFAULT_MAX_TICKS } from '../formats/read-replay.js';
import { checkMode } from '../options/modes.js';
import type { LoadOptions } from '../types/stored.js';
import type { Replayer } from './replayer.js';

/** The work of one slice of loading or seeking: about a hundredth of a second. */
export const SLICE = 5e5;

const WORK_PER_TICK = 1000;
/** Lets a game replace all its food before it has earned the work. */
const HEAD_START = 4e5;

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
export function checkWork({ replay, engine, position }: Replayer, maxTicks = 0): void {
  const { tick, board } = engine.world;
  const progress = (tick + position.editsRead) / (replay.ticks + replay.history.edits.length);
  const limit = Math.max(maxTicks, DEFAULT_MAX_TICKS) * WORK_PER_TICK;
  if (board.meter.work > HEAD_START + 3 * board.cells.length + limit * progress) {
    refuseReplay('takes more work than maxTicks allows', 'too-long');
  }
}
