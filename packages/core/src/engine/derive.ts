import { clearAll, contentAt, setContent } from '../board/board.js';
import { FOOD, MARGIN, PORTAL, WALL } from '../board/content.js';
import type { Engine } from './engine.js';
import { surveyFloor, tileBits } from './floor.js';
import { linksOf, occupy, spotOf } from './snake.js';
import { livingOf } from './world.js';

/** Works out the board and the counts afresh, from the walls, tiles, food and bodies. */
export function deriveAll(engine: Engine): void {
  const { world } = engine;
  const { board } = world;
  const mark = (spot: number, bits: number): void =>
    setContent(board, spot, contentAt(board, spot) | bits);

  clearAll(board, ~(WALL | PORTAL | MARGIN));
  world.tiles?.forEach((name, spot) => mark(spot, tileBits(world, name)));
  for (const spot of world.food.keys()) mark(spot, FOOD);
  for (const snake of world.snakes) {
    snake.crossings = undefined;
    if (!snake.isBuried) for (const link of linksOf(snake)) occupy(board, snake, spotOf(link));
  }
  world.living = livingOf(world.snakes);
  // The next tick looks at the food, and finds when it does expire.
  world.expiryAt = 0;
  surveyFloor(engine);
}
