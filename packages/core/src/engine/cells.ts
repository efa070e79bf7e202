import { contentAt, setContent, type Spot } from '../board/board.js';
import { FOOD, OUT_OF_REACH, SOLID, type Content } from '../board/content.js';
import { isOrdinary } from '../options/food-kinds.js';
import type { ResolvedFoodKind } from '../types/options.js';
import type { Engine } from './engine.js';
import type { PlacedFood, World } from './world.js';

/** Comes before each change to a cell's wall, tile or food. */
export function noteChange(engine: Engine, spot: Spot): void {
  const { world } = engine;
  world.changed = [spot, world.changed];
  engine.journal?.push([
    spot,
    contentAt(world.board, spot),
    world.food.get(spot),
    world.tiles?.get(spot),
  ]);
}

export function countFood(world: World, kind: ResolvedFoodKind, change: number): void {
  world.stock += change;
  if (isOrdinary(kind)) world.ordinaryStock += change;
  else if (kind.weight) world.extraStock += change;
}

/**
 * Counts a cell into the floor and the stock of food, or out of them. Food behind walls is not
 * counted, so other food is put within reach.
 */
export function countCell(world: World, spot: Spot, change: number): void {
  const content = contentAt(world.board, spot);
  if (content & OUT_OF_REACH) return;
  if (!(content & SOLID)) world.uncovered += change;
  if (content & FOOD) countFood(world, (world.food.get(spot) as PlacedFood).kind, change);
}

/** Clears some of a cell's bits and sets others, and keeps the counts right. */
export function rewrite(world: World, spot: Spot, clear: Content, set: Content): void {
  countCell(world, spot, -1);
  setContent(world.board, spot, (contentAt(world.board, spot) & ~clear) | set);
  countCell(world, spot, 1);
}
