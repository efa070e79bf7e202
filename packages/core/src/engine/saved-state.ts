import type { Spot } from '../board/board.js';
import type { Link } from './snake.js';
import type { Reason } from '../types/events.js';
import type { Direction } from '../types/geometry.js';

export interface SavedSnake {
  /** Tail first. */
  readonly body: readonly Link[];
  readonly vacated: Link;
  readonly direction: Direction;
  readonly stillAt: number;
  readonly growth: number;
  readonly points: number;
  readonly eaten: number;
  readonly fedAt: number;
  readonly isBuried: boolean;
  readonly death?: Reason;
}

/** The `state` of a version 2 snapshot. The checksum takes the keys in this order. */
export interface SavedState {
  readonly tick: number;
  readonly tickMs: number;
  readonly elapsedMs: number;
  readonly ordinaryEaten: number;
  readonly edits: number;
  readonly isEdited: boolean;
  readonly snakes: readonly SavedSnake[];
  /** Oldest first. */
  readonly food: readonly { spot: Spot; kind: string; placedAt: number }[];
  readonly tiles: readonly { spot: Spot; name: string }[];
  readonly changed: readonly Spot[];
  /** A mode's data is JSON text, since a database may reorder keys and a mode may depend on them. */
  readonly modes: readonly { streamsUsed: number; json?: string }[];
  /** Absent while the walls are those that the options give. */
  readonly walls?: readonly Spot[];
  readonly reason?: Reason;
  /** Stands in for the replay in a snapshot with no seed. */
  readonly options?: string;
}
