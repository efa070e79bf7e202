import type { EarlierVersion, GameEvent } from '../../index.js';
import {
  distance,
  findCell,
  hasHead,
  isSame,
  newFood,
  openSides,
  settleFood,
} from '../../mode-kit/index.js';
import { lock, unlock, type Locks, type LocksContext } from '../parts/locks.js';

function lockNewFood(context: LocksContext, events?: readonly GameEvent[]): void {
  const { game } = context;
  for (const food of newFood(game, events)) {
    const cell = settleFood(context, food);
    const key =
      cell &&
      findCell(context, (key) => distance(key, cell) > 2 && openSides(game, key).length > 1);
    if (key) lock(context, cell, key);
  }
}

/** Where a box and its key went depended on how the player had steered. */
export const keys1: EarlierVersion<Locks, 'lock' | 'key'> = {
  version: 1,
  tiles: { lock: { solid: true }, key: {} },
  setup: lockNewFood,
  afterTick(context, events) {
    unlock(
      context,
      (key) => hasHead(context.game, key),
      (cell) => events.some((event) => event.type === 'expire' && isSame(event.cell, cell)),
    );
    lockNewFood(context, events);
  },
};
