import { landing, NOWHERE, tileAt } from '../board/board.js';
import type { Heading } from '../board/heading.js';
import { FOOD, SNAKE, WALL } from '../board/tile.js';
import type { Reason } from '../types/events.js';
import type { ResolvedFoodKind } from '../types/options.js';
import { linkAt, type Snake } from './snake.js';
import type { World } from './world.js';

function mealOf(world: World, { target }: Snake): ResolvedFoodKind | undefined {
  return tileAt(world.board, target) === FOOD ? world.food.get(target)?.kind : undefined;
}

function tailLeaves(world: World, snake: Snake): boolean {
  const meal = mealOf(world, snake);
  const growth = snake.growth + (meal && !meal.deadly ? meal.grow : 0);
  return growth <= 0 && !world.rules.options.solidTail;
}

/**
 * What kills a snake on a tick, if anything. It reads only the board before the tick and every
 * snake's target, so the order in which snakes are judged cannot matter.
 */
export function judge(world: World, snake: Snake, tick: number): Reason | undefined {
  const { target } = snake;
  const tile = tileAt(world.board, target);
  if (tile >= WALL) return 'wall';

  if (tile >= SNAKE) {
    const owner = world.snakes[tile - SNAKE] as Snake;
    if (owner !== snake && target === owner.head && owner.target === snake.head) return 'head-on';
    const isTail = target === linkAt(owner, owner.length - 1) >> 2;
    if (!isTail || !tailLeaves(world, owner)) return owner === snake ? 'self' : 'snake';
  }
  for (const rival of world.living) {
    if (rival !== snake && rival.target === target) return 'head-on';
  }

  const meal = mealOf(world, snake);
  if (meal) return meal.deadly ? 'poison' : undefined;
  return tick >= starvesAt(world, snake) ? 'starved' : undefined;
}

export const starvesAt = (world: World, snake: Snake): number =>
  snake.fedAt + (world.rules.options.starveAfter ?? Infinity);

/** Whether a move survives the next tick, if no rival gets in its way or eats. */
export function isSafe(world: World, snake: Snake, heading: Heading): boolean {
  if (world.result || snake.death || heading === (snake.heading ^ 2)) return false;
  // Targets mean nothing between ticks, so they are free to use here.
  for (const rival of world.living) rival.target = NOWHERE;
  snake.target = landing(world.board, snake.head, heading);
  return !judge(world, snake, world.tick + 1);
}
