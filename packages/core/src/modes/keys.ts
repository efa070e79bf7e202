import { defineMode, type Cell, type GameEvent } from '../index.js';
import { distance, isBare, nearestCell, needs, tileOn } from '../mode-kit/index.js';
import { keys1 } from './earlier/keys.js';
import { contentOf, holdsForTwins } from './parts/cells.js';
import { fillDrawnBoxes } from './parts/drawn.js';
import { lock, unlock, type Locks, type LocksContext } from './parts/locks.js';
import { emptinessTest, servings, settleServing } from './parts/servings.js';
import { isThroughWay } from './parts/ways.js';

function lockNewFood(context: LocksContext, events?: readonly GameEvent[]): void {
  const { game } = context;
  for (const food of servings(game, events)) {
    const drawn = context.freeCell();
    const cell = drawn && settleServing(context, food);
    if (!cell) continue;
    const suits = (key: Cell): boolean =>
      holdsForTwins(game, key, (_, each) => isBare(game, each) && distance(each, cell) > 2) &&
      isThroughWay(game, key);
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
    const isTaken = (key: Cell): boolean => contentOf(game, key) === 'snake';
    if (!game.changedCells.length && !context.frozenState.locks.some(({ key }) => isTaken(key)))
      return;
    unlock(context, isTaken, emptinessTest(game));
    lockNewFood(context, events);
  },
  goals: ({ state }) => state.locks.map(({ key }) => key),
  earlier: [keys1],
});
