import { contentAt, setContent, type Spot } from '../../board/board.js';
import { FOOD } from '../../board/content.js';
import { isInReach } from '../../board/reach.js';
import { PER_CHANGE } from '../../meter/prices.js';
import type { ResolvedFoodKind } from '../../types/options.js';
import type { PlacedFood, World } from '../state/world.js';
import { countFood, noteChange } from './changes.js';

/** The last tick on which a food can be eaten. */
export const expiresAt = ({ kind, placedAt }: PlacedFood): number =>
  placedAt + (kind.lifetime ?? Infinity);

export function foodByAge(world: World): Iterable<[Spot, PlacedFood]> {
  const { food, isFoodShuffled } = world;
  if (!isFoodShuffled) return food;
  world.meter.spend(food.size * PER_CHANGE);
  return [...food].sort(([, a], [, b]) => a.serial - b.serial);
}

/** Marks a food on the board and counts it, or undoes that. */
function markFood(world: World, spot: Spot, food: PlacedFood, change: number): void {
  setContent(world, spot, contentAt(world, spot) ^ FOOD);
  if (isInReach(world, spot)) countFood(world, food, change);
  world.foodChanges++;
}

function putFood(world: World, spot: Spot, food: PlacedFood): void {
  noteChange(world, spot);
  world.food.set(spot, food);
  markFood(world, spot, food, 1);
  if (food.kind.lifetime) world.expiryAt = Math.min(world.expiryAt, expiresAt(food));
}

export function addFood(world: World, spot: Spot, kind: ResolvedFoodKind): void {
  const { tick, foodChanges } = world;
  putFood(world, spot, { kind, placedAt: tick, serial: foodChanges });
}

export function removeFood(world: World, spot: Spot): PlacedFood {
  const food = world.food.get(spot) as PlacedFood;
  noteChange(world, spot);
  // V8 rebuilds a map that falls empty, at several times the cost of a new one.
  if (world.food.size > 1) world.food.delete(spot);
  else world.food = new Map();
  markFood(world, spot, food, -1);
  return food;
}

export function moveFood(world: World, from: Spot, to: Spot): void {
  putFood(world, to, removeFood(world, from));
  world.isFoodShuffled = true;
}
