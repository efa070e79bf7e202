import { defineMode, type Cell, type GameEvent } from '../index.js';
import {
  distance,
  isBare,
  nearestCell,
  nearestFairCell,
  needs,
  reflectionOf,
  settleFood,
  tileOn,
} from '../mode-kit/index.js';
import { keys1 } from './earlier/keys.js';
import { fillDrawnBoxes } from './parts/drawn.js';
import { lock, unlock, type Locks, type LocksContext } from './parts/locks.js';
import { foodTest, isUnclaimed, servings } from './parts/servings.js';
import { isThroughWay } from './parts/ways.js';

function lockNewFood(context: LocksContext, events?: readonly GameEvent[]): void {
  const { game } = context;
  for (const food of servings(game, events)) {
    const drawn = context.freeCell();
    const cell = drawn && isUnclaimed(game, food) && settleFood(context, food, nearestFairCell);
    if (!cell) continue;
    const suits = (key: Cell): boolean =>
      [key, reflectionOf(game, key)].every(
        (each) => isBare(game, each) && distance(each, cell) > 2,
      ) && isThroughWay(game, key);
    const key = nearestCell(game, drawn, suits);
    if (key) lock(context, cell, key);
  }
}

/**
 * Food is locked in a solid box until its key is taken. Emits `unlock` with the `cell` of the box
 * and that of the `key`.
 */
export const keys = defineMode({
  name: 'keys',
  version: 2,
  tiles: { lock: { solid: true, temporary: true }, key: {} },
  refuses: needs({ side: 6, without: ['crates'] }),
  state: (): Locks => ({ locks: [] }),
  setup(context) {
    for (const [cell, key] of fillDrawnBoxes(context, 'lock', 'key'))
      context.state.locks.push({ cell, key });
    lockNewFood(context);
  },
  judge: ({ game }, { to }) => (tileOn(game, to) === 'lock' ? { die: 'lock' } : undefined),
  afterTick(context, events) {
    const { game } = context;
    const isTaken = ({ x, y }: Cell): boolean => game.cellAt(x, y) === 'snake';
    if (!game.changedCells.length && !context.frozenState.locks.some(({ key }) => isTaken(key)))
      return;
    const hasFood = foodTest(game);
    unlock(context, isTaken, (cell) => !hasFood(cell));
    lockNewFood(context, events);
  },
  goals: ({ state }) => state.locks.map(({ key }) => key),
  earlier: [keys1],
});
