import { contentAt } from '../../board/board.js';
import { BODIES, FOOD, SOLID, WALL, type Content } from '../../board/content.js';
import type { Reason } from '../../types/events.js';
import type { ResolvedFoodKind } from '../../types/options.js';
import { linkAt, spotOf, STAY, type Snake } from '../state/snake.js';
import { leadOf, type World } from '../state/world.js';

const mealOf = ({ food }: World, { target }: Snake): ResolvedFoodKind | undefined =>
  food.get(target)?.kind;

function tailLeaves(world: World, snake: Snake): boolean {
  if (snake.target === STAY || world.rules.options.solidTail) return false;
  const meal = mealOf(world, snake);
  return snake.growth + (meal && !meal.deadly ? meal.grow : 0) <= 0;
}

/** Whether a snake survives meeting a rival head on. */
const beats = ({ rules }: World, snake: Snake, rival: Snake): boolean =>
  rules.options.headOn === 'longer' && snake.length > rival.length;

/** Where bodies overlap, a rival's comes before the snake's own. */
function bodyAhead(world: World, snake: Snake, content: Content): Reason | undefined {
  const { target } = snake;
  let reason: Reason | undefined;
  for (const owner of world.living) {
    if (!(content & (1 << owner.index))) continue;
    if (owner !== snake && target === owner.head && owner.target === snake.head) {
      if (beats(world, snake, owner)) continue;
      return 'head-on';
    }
    const isTail = target === spotOf(linkAt(owner, owner.length - 1));
    if (isTail && !owner.crossings?.has(target) && tailLeaves(world, owner)) continue;
    reason = owner === snake ? (reason ?? 'self') : 'snake';
  }
  return reason;
}

function losesTarget(world: World, snake: Snake): boolean {
  for (const rival of world.living)
    if (rival.target === snake.target && rival !== snake && !beats(world, snake, rival))
      return true;
  return false;
}

export const starvesAt = (world: World, snake: Snake): number =>
  Math.max(leadOf(world, snake).fedAt, snake.respawnedAt) +
  (world.rules.options.starveAfter ?? Infinity);

/**
 * What kills a snake on the coming tick, by the core's own rules. It reads only the board before
 * the tick and every snake's target, so the order in which snakes are judged cannot matter.
 */
export function dangerTo(world: World, snake: Snake, barriers = WALL | SOLID): Reason | undefined {
  const content = contentAt(world, snake.target);
  if (content & barriers) return 'wall';
  const body = content & BODIES ? bodyAhead(world, snake, content) : undefined;
  if (body !== undefined) return body;
  if (losesTarget(world, snake)) return 'head-on';
  const meal = content & FOOD ? mealOf(world, snake) : undefined;
  if (meal?.deadly) return 'poison';
  if (meal && !world.rules.snacks.includes(meal.kind)) return undefined;
  const { starveAfter } = world.rules.options;
  return starveAfter && world.tick + 1 >= starvesAt(world, snake) ? 'starved' : undefined;
}
