import { toCell, type Spot } from '../../board/board.js';
import { PER_READ } from '../../meter/prices.js';
import type { ResolvedFoodKind } from '../../types/options.js';
import { expiresAt, foodByAge, removeFood } from '../cells/food.js';
import { emit } from '../state/events.js';
import type { World } from '../state/world.js';

export function tellOfFood(
  world: World,
  type: 'spawn' | 'expire',
  spot: Spot,
  { kind }: ResolvedFoodKind,
): void {
  const { tick } = world;
  emit(world, { type, tick, cell: toCell(world, spot), kind });
}

export function expire(world: World, spot: Spot): void {
  tellOfFood(world, 'expire', spot, removeFood(world, spot).kind);
}

/** Removes the food whose time is up. With nobody left alive, the board stays as it was. */
export function expireFood(world: World): void {
  if (world.tick < world.expiryAt || !world.living.length) return;
  world.expiryAt = Infinity;
  for (const [spot, food] of foodByAge(world)) {
    world.meter.spend(PER_READ);
    if (expiresAt(food) > world.tick) world.expiryAt = Math.min(world.expiryAt, expiresAt(food));
    else expire(world, spot);
    // All the rest are too young to expire sooner.
    if (food.placedAt + world.rules.shortestLifetime >= world.expiryAt) return;
  }
}
