import { rewriteAll } from '../../board/board.js';
import { EMPTY, FOOD, MARGIN, PORTAL, WALL } from '../../board/content.js';
import { livingOf, type World } from '../state/world.js';
import { layBody } from './bodies.js';
import { rewrite } from './changes.js';
import { surveyFloor, tileBits } from './floor.js';

/** Works out the board and the counts afresh, from the walls, tiles, food and bodies. */
export function deriveAll(world: World): void {
  rewriteAll(world, (content) => content & (WALL | PORTAL | MARGIN));
  for (const [spot, name] of world.tiles) rewrite(world, spot, EMPTY, tileBits(world, name));
  for (const spot of world.food.keys()) rewrite(world, spot, EMPTY, FOOD);
  for (const snake of world.snakes) {
    snake.crossings = undefined;
    if (!snake.isBuried) layBody(world, snake);
  }
  world.living = livingOf(world.snakes);
  // The next tick looks at the food, and finds when it does expire.
  world.expiryAt = 0;
  surveyFloor(world);
}
