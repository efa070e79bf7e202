import { toCell } from '../board/board.js';
import { expiresAt, foodByAge } from '../engine/food.js';
import type { World } from '../engine/world.js';
import { oldestFirst } from '../history/chain.js';
import type { Food } from '../types/game.js';
import type { Cell } from '../types/geometry.js';

export function listFood(world: World): readonly Food[] {
  const list = Array.from(foodByAge(world), ([spot, placed]) => {
    const { x, y } = toCell(world.board, spot);
    const { kind, lifetime } = placed.kind;
    return Object.freeze(lifetime ? { x, y, kind, expiresAt: expiresAt(placed) } : { x, y, kind });
  });
  return Object.freeze(list);
}

const NO_CELLS: readonly Cell[] = Object.freeze([]);

export const listChangedCells = ({ board, changed }: World): readonly Cell[] =>
  changed ? Array.from(new Set(oldestFirst(changed)), (spot) => toCell(board, spot)) : NO_CELLS;
