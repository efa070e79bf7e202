import { toCell } from '../board/board.js';
import { expiresAt } from '../engine/food.js';
import type { World } from '../engine/world.js';
import type { Food } from '../types/game.js';

export function listFood({ board, food }: World): readonly Food[] {
  const list = Array.from(food, ([spot, placed]) => {
    const { x, y } = toCell(board, spot);
    const { kind, lifetime } = placed.kind;
    return Object.freeze(lifetime ? { x, y, kind, expiresAt: expiresAt(placed) } : { x, y, kind });
  });
  return Object.freeze(list);
}
