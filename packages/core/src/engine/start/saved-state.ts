import type { Spot } from '../../board/board.js';
import { checkDirection } from '../../board/heading.js';
import { anyText, flag, list, number, record, whole, type Check } from '../../check/checks.js';
import { checkReason, checkTickMs } from '../../options/schema.js';
import type { Reason } from '../../types/events.js';

/** The value that passes a shape's checks. */
type Checked<Shape> = {
  readonly [Key in keyof Shape]: Shape[Key] extends Check<infer Value> ? Value : never;
};

export const checkCount = whole(0, Number.MAX_SAFE_INTEGER);

const many = <T>(check: Check<T>, min = 0): Check<readonly T[]> => list(check, min, 2 ** 21);
const link = whole(0, 2 ** 23);

// These shapes are a stored format. The checksum takes their keys in this order, and those that may
// be absent come last. A key that the world or a snake has too is saved and restored as it is.

export const snakeShape = {
  /** Tail first. */
  body: many(link, 1),
  vacated: link,
  direction: checkDirection,
  stillAt: checkCount,
  growth: checkCount,
  points: number(-1e99, 1e99),
  eaten: checkCount,
  fedAt: checkCount,
  isBuried: flag,
  death: checkReason as Check<Reason | undefined>,
  /** These two are left out while they are 0. */
  respawns: checkCount as Check<number | undefined>,
  respawnedAt: checkCount as Check<number | undefined>,
};

export const stateShape = {
  tick: checkCount,
  tickMs: checkTickMs,
  elapsedMs: checkCount,
  ordinaryEaten: checkCount,
  edits: checkCount,
  isEdited: flag,
  snakes: many(record<SavedSnake>(snakeShape, 9)),
  /** Oldest first. */
  food: many(record({ spot: checkCount, kind: anyText, placedAt: checkCount }, 3)),
  tiles: many(record({ spot: checkCount, name: anyText }, 2)),
  changed: many(checkCount),
  /** A mode's data is JSON text, since a database may reorder keys and a mode may depend on them. */
  modes: many(
    record<{ streamsUsed: number; json?: string }>({ streamsUsed: checkCount, json: anyText }, 1),
  ),
  /** Absent while the walls are those that the options give. */
  walls: many(checkCount) as Check<readonly Spot[] | undefined>,
  reason: checkReason as Check<Reason | undefined>,
  /** Stands in for the replay in a snapshot with no seed. */
  options: anyText as Check<string | undefined>,
  /** The `end` edit that ended the game, as JSON text. */
  ending: anyText as Check<string | undefined>,
};

export type SavedSnake = Checked<typeof snakeShape>;

/** The `state` of a snapshot, from version 2 on. */
export type SavedState = Checked<typeof stateShape>;

export const checkState = record<SavedState>(stateShape, 11);
