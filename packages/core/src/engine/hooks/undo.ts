import { setContent } from '../../board/board.js';
import { setOrDelete } from '../cells/changes.js';
import { deriveAll } from '../cells/derive.js';
import { assignWorld, type World } from '../state/world.js';

/* eslint-disable @typescript-eslint/no-misused-spread, @typescript-eslint/no-unsafe-class-instance-assignment --
   These classes have no methods, and a spread is several times quicker than `Object.assign`. */

/**
 * Keeps what it takes to undo a tick. The cost is the same on any board: fields are copied now, and a
 * cell only when it changes.
 */
export function backUp(world: World): World {
  const backup = { ...world };
  backup.history = { ...world.history };
  backup.snakes = world.snakes.map((snake) => ({ ...snake }));
  return backup;
}

export function undo(world: World, backup: World): void {
  const { lastChange, foodChanges } = world;
  assignWorld(world, backup);
  for (let change = lastChange; change; change = change.earlier) {
    const { spot, content, food, tile } = change;
    setContent(world, spot, content);
    setOrDelete(world.food, spot, food);
    setOrDelete(world.tiles, spot, tile);
  }
  // The count goes on rising, so that no list of the food from the undone tick is taken as current.
  world.foodChanges = foodChanges + 1;
  world.isFoodShuffled = true;
  deriveAll(world);
}
