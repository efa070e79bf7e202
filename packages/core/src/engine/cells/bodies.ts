import { PER_READ } from '../../meter/prices.js';
import { occupy, spotsOf, vacate, type Snake } from '../state/snake.js';
import type { World } from '../state/world.js';

/** Takes a snake's body off the board. The snake keeps it. */
export function liftBody(world: World, snake: Snake): void {
  world.meter.spend(snake.length * PER_READ);
  for (const spot of spotsOf(snake)) vacate(world, snake, spot);
  world.uncovered += snake.length;
}

export function layBody(world: World, snake: Snake): void {
  for (const spot of spotsOf(snake)) occupy(world, snake, spot);
  world.uncovered -= snake.length;
}
