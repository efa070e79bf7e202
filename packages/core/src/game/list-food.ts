import { toCell } from '../board/board.js';
import { expiresAt, foodByAge } from '../engine/cells/food.js';
import type { World } from '../engine/state/world.js';
import { PER_CHANGE } from '../meter/prices.js';
import type { Food } from '../types/game.js';

export function listFood(world: World): readonly Food[] {
  world.meter.spend(world.food.size * PER_CHANGE);
  const list = Array.from(foodByAge(world), ([spot, placed]) => {
    const { x, y } = toCell(world, spot);
    const { kind, lifetime } = placed.kind;
    return Object.freeze(lifetime ? { x, y, kind, expiresAt: expiresAt(placed) } : { x, y, kind });
  });
  return Object.freeze(list);
}
