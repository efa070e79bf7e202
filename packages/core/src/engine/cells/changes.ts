import { contentAt, setContent, type Spot } from '../../board/board.js';
import { FOOD, OUT_OF_REACH, SOLID, TILE, type Content } from '../../board/content.js';
import { isOrdinaryKind } from '../../definitions/ordinary.js';
import { PER_CHANGE, PER_READ } from '../../meter/prices.js';
import type { PlacedFood, World } from '../state/world.js';

/** Comes before each change to a cell's wall, tile or food. */
export function noteChange(world: World, spot: Spot): void {
  const content = contentAt(world, spot);
  world.meter.spend(PER_CHANGE);
  world.lastChange = {
    spot,
    content,
    food: content & FOOD ? world.food.get(spot) : undefined,
    tile: content & TILE ? world.tiles.get(spot) : undefined,
    earlier: world.lastChange,
  };
}

/** The spots that have changed in the last tick or since, each once. */
export function changedSpots(world: World): Spot[] {
  const { lastChange } = world;
  const spots = [];
  for (let change = lastChange; change; change = change.earlier) spots.push(change.spot);
  world.meter.spend(spots.length * PER_READ);
  return [...new Set(spots.reverse())];
}

export function countFood(world: World, { kind }: PlacedFood, change: number): void {
  if (isOrdinaryKind(kind)) world.ordinaryStock += change;
  else if (kind.weight) world.extraStock += change;
}

/**
 * Counts a cell into the floor and the stock of food, or out of them. Food behind walls is not
 * counted, so other food is put within reach.
 */
export function countCell(world: World, spot: Spot, change: number): void {
  const content = contentAt(world, spot);
  if (content & OUT_OF_REACH) return;
  if (!(content & SOLID)) world.uncovered += change;
  if (content & FOOD) countFood(world, world.food.get(spot) as PlacedFood, change);
}

/** Clears some of a cell's bits and sets others, and keeps the counts right. */
export function rewrite(world: World, spot: Spot, clear: Content, set: Content): void {
  countCell(world, spot, -1);
  setContent(world, spot, (contentAt(world, spot) & ~clear) | set);
  countCell(world, spot, 1);
}

export function setOrDelete<T>(map: Map<Spot, T>, spot: Spot, value: T | undefined): void {
  if (value === undefined) map.delete(spot);
  else map.set(spot, value);
}
