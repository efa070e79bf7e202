import { toCell } from '../board/board.js';
import { changedSpots } from '../engine/cells/changes.js';
import { expiresAt, foodByAge } from '../engine/cells/food.js';
import type { World } from '../engine/state/world.js';
import { PER_CHANGE } from '../meter/prices.js';
import type { Food } from '../types/game.js';
import type { Cell } from '../types/geometry.js';

export function listFood(world: World): readonly Food[] {
  world.board.meter.spend(world.food.size * PER_CHANGE);
  const list = Array.from(foodByAge(world), ([spot, placed]) => {
    const { x, y } = toCell(world.board, spot);
    const { kind, lifetime } = placed.kind;
    return Object.freeze(lifetime ? { x, y, kind, expiresAt: expiresAt(placed) } : { x, y, kind });
  });
  return Object.freeze(list);
}

const NO_CELLS: readonly Cell[] = Object.freeze([]);

export const listChangedCells = (world: World): readonly Cell[] =>
  world.lastChange ? changedSpots(world).map((spot) => toCell(world.board, spot)) : NO_CELLS;
