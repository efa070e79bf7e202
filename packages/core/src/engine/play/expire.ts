import { toCell, type Spot } from '../../board/board.js';
import type { ResolvedFoodKind } from '../../types/options.js';
import { expiresAt, removeFood, visitFood } from '../cells/food.js';
import { emit, type Engine } from '../state/engine.js';

export function tellOfFood(
  engine: Engine,
  type: 'spawn' | 'expire',
  spot: Spot,
  { kind }: ResolvedFoodKind,
): void {
  const { tick, board } = engine.world;
  emit(engine, { type, tick, cell: toCell(board, spot), kind });
}

export function expire(engine: Engine, spot: Spot): void {
  tellOfFood(engine, 'expire', spot, removeFood(engine.world, spot).kind);
}

function expireOldFood(engine: Engine): void {
  const { world } = engine;
  world.expiryAt = Infinity;
  visitFood(world, (spot, food) => {
    if (expiresAt(food) > world.tick) world.expiryAt = Math.min(world.expiryAt, expiresAt(food));
    else expire(engine, spot);
    // All the rest are too young to expire sooner.
    return food.placedAt + world.rules.shortestLifetime >= world.expiryAt;
  });
}

/** Removes the food whose time is up. With nobody left alive, the board stays as it was. */
export function expireFood(engine: Engine): void {
  const { tick, expiryAt, living } = engine.world;
  if (tick >= expiryAt && living.length) expireOldFood(engine);
}
