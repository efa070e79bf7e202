import { contentAt, setContent, toCell, type Spot } from '../board/board.js';
import { FOOD } from '../board/content.js';
import { isInReach } from '../board/reach.js';
import type { ResolvedFoodKind } from '../types/options.js';
import { countFood, noteChange } from './cells.js';
import { emit, type Due, type Engine } from './engine.js';
import type { PlacedFood, World } from './world.js';

/** The last tick on which a food can be eaten. */
export const expiresAt = ({ kind, placedAt }: PlacedFood): number =>
  placedAt + (kind.lifetime ?? Infinity);

export const foodByAge = ({ food, isFoodShuffled }: World): Iterable<[Spot, PlacedFood]> =>
  isFoodShuffled ? [...food].sort(([, a], [, b]) => a.serial - b.serial) : food;

/** Marks a food on the board and counts it, or undoes that. */
function markFood(world: World, spot: Spot, { kind }: PlacedFood, change: number): void {
  setContent(world.board, spot, contentAt(world.board, spot) ^ FOOD);
  if (isInReach(world.board, spot)) countFood(world, kind, change);
  world.foodChanges++;
}

function putFood(engine: Engine, spot: Spot, food: PlacedFood): void {
  const { world } = engine;
  noteChange(engine, spot);
  world.food.set(spot, food);
  markFood(world, spot, food, 1);
  if (food.kind.lifetime) world.expiryAt = Math.min(world.expiryAt, expiresAt(food));
}

export function addFood(engine: Engine, spot: Spot, kind: ResolvedFoodKind): void {
  const { tick, foodChanges } = engine.world;
  putFood(engine, spot, { kind, placedAt: tick, serial: foodChanges });
}

export function removeFood(engine: Engine, spot: Spot): PlacedFood {
  const { world } = engine;
  const food = world.food.get(spot) as PlacedFood;
  noteChange(engine, spot);
  // V8 rebuilds a map that falls empty, at several times the cost of a new one.
  if (world.food.size > 1) world.food.delete(spot);
  else world.food = new Map();
  markFood(world, spot, food, -1);
  return food;
}

export function moveFood(engine: Engine, from: Spot, to: Spot): void {
  putFood(engine, to, removeFood(engine, from));
  engine.world.isFoodShuffled = true;
}

export function expire(engine: Engine, spot: Spot): void {
  const { tick, board } = engine.world;
  const { kind } = removeFood(engine, spot).kind;
  emit(engine, { type: 'expire', tick, cell: toCell(board, spot), kind });
}

function expireOldFood(engine: Engine): void {
  const { world } = engine;
  world.expiryAt = Infinity;
  for (const [spot, food] of foodByAge(world)) {
    // All the rest are too young to expire sooner.
    if (food.placedAt + world.rules.shortestLifetime >= world.expiryAt) return;
    engine.work++;
    if (expiresAt(food) > world.tick) world.expiryAt = Math.min(world.expiryAt, expiresAt(food));
    else expire(engine, spot);
  }
}

export function expireFood(engine: Engine): Due {
  const { world } = engine;
  if (world.tick >= world.expiryAt && world.living.length > 0) expireOldFood(engine);
  return world.expiryAt;
}
