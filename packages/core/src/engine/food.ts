import { tileAt, toCell, type Spot } from '../board/board.js';
import { FOOD, SEALED } from '../board/tile.js';
import { isOrdinary } from '../options/draft.js';
import type { ResolvedFoodKind } from '../types/options.js';
import { emit, spend, type PlacedFood, type World } from './world.js';

/** The last tick on which a food can be eaten. */
export const expiresAt = ({ kind, placedAt }: PlacedFood): number =>
  placedAt + (kind.lifetime ?? Infinity);

/** Food behind walls stays, but is not counted, so other food is put within reach. */
function countFood(world: World, spot: Spot, kind: ResolvedFoodKind, change: number): void {
  if (tileAt(world.board, spot) >= SEALED) return;
  world.stock += change;
  if (isOrdinary(kind)) world.ordinaryStock += change;
  else if (kind.weight) world.extraStock += change;
}

export function recountFood(world: World): void {
  spend(world, world.food.size * 10);
  world.stock = world.ordinaryStock = world.extraStock = 0;
  for (const [spot, { kind }] of world.food) countFood(world, spot, kind, 1);
}

export function addFood(world: World, spot: Spot, kind: ResolvedFoodKind): void {
  const food = { kind, placedAt: world.tick };
  world.food.set(spot, food);
  (world.board.tiles[spot] as number) += FOOD;
  countFood(world, spot, kind, 1);
  if (kind.lifetime) world.expiryAt = Math.min(world.expiryAt, expiresAt(food));
  world.foodView = undefined;
}

export function removeFood(world: World, spot: Spot): PlacedFood {
  const food = world.food.get(spot) as PlacedFood;
  // V8 rebuilds a map that falls empty, at several times the cost of a new one.
  if (world.food.size > 1) world.food.delete(spot);
  else world.food = new Map();
  (world.board.tiles[spot] as number) -= FOOD;
  countFood(world, spot, food.kind, -1);
  world.foodView = undefined;
  return food;
}

export function expire(world: World, spot: Spot): void {
  const { kind } = removeFood(world, spot).kind;
  emit(world, { type: 'expire', tick: world.tick, cell: toCell(world.board, spot), kind });
}

export function expireOldFood(world: World): void {
  world.expiryAt = Infinity;
  for (const [spot, food] of world.food) {
    // The list is oldest first, so all the rest are too young to expire sooner.
    if (food.placedAt + world.rules.shortestLifetime >= world.expiryAt) return;
    spend(world, 10);
    if (expiresAt(food) > world.tick) world.expiryAt = Math.min(world.expiryAt, expiresAt(food));
    else expire(world, spot);
  }
}
