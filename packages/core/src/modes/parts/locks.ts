import type { Cell, ModeContext } from '../../index.js';
import { isFloor, swapTile, tileOn } from '../../mode-kit/index.js';

export interface Locks {
  /** Each locked food, and the key that opens it. */
  locks: { cell: Cell; key: Cell }[];
}
export type LocksContext = ModeContext<Locks, 'lock' | 'key'>;

export function lock(context: LocksContext, cell: Cell, key: Cell): void {
  swapTile(context, cell, null, 'lock');
  swapTile(context, key, null, 'key');
  context.state.locks.push({ cell, key });
}

/** Takes away each lock whose key is taken, whose food has gone, or that another mode has broken. */
export function unlock(
  context: LocksContext,
  isTaken: (key: Cell) => boolean,
  isEmpty: (cell: Cell) => boolean,
): void {
  const { game, state, emit } = context;
  state.locks = state.locks.filter(({ cell, key }) => {
    const isWhole =
      tileOn(game, cell) === 'lock' && tileOn(game, key) === 'key' && isFloor(game, key);
    if (isWhole && !isTaken(key) && !isEmpty(cell)) return true;
    swapTile(context, cell, 'lock', null);
    swapTile(context, key, 'key', null);
    if (isTaken(key)) emit('unlock', { cell, key });
    return false;
  });
}
