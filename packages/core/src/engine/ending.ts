import { endingPlayers } from '../options/draft.js';
import type { Reason } from '../types/events.js';
import { uncovered } from './floor.js';
import type { Snake } from './snake.js';
import { emit, type World } from './world.js';

/** Which death names the ending when snakes die together, so that their order cannot matter. */
const DEATHS: readonly Reason[] = ['head-on', 'snake', 'self', 'wall', 'poison', 'starved'];

const causeOf = (dead: readonly Snake[]): Reason | undefined =>
  DEATHS.find((death) => dead.some((snake) => snake.death === death));

/** The living snake that is ahead of all others. A pace score does not rank, so foods do. */
function leader({ living, rules }: World): number | null {
  const rank = (snake: Snake): number =>
    rules.options.scoring === 'pace' ? snake.eaten : snake.points;
  const ahead = (snake: Snake): boolean =>
    living.every((rival) => rival === snake || rank(rival) < rank(snake));
  return living.find(ahead)?.player ?? null;
}

function end(world: World, status: 'over' | 'won', reason: Reason): void {
  const winner = status === 'won' || world.snakes.length > 1 ? leader(world) : null;
  world.status = status;
  world.result = Object.freeze({ reason, winner });
  emit(world, { type: 'end', tick: world.tick, reason, winner });
}

/** Ends the game if the deaths of this tick call for it. */
export function endByDeath(world: World, dead: readonly Snake[]): void {
  const named = endingPlayers(world.rules.options);
  const lastNamed = world.living.some((snake) => named.includes(snake.player))
    ? []
    : dead.filter((snake) => named.includes(snake.player));
  const reason = causeOf(lastNamed) ?? (world.living.length < 2 && causeOf(dead));
  if (reason) end(world, 'over', reason);
}

/** Ends the game if it has reached its target, filled its floor or run out of time. */
export function endByGoal(world: World): void {
  const { targetScore, maxTicks } = world.rules.options;
  if (targetScore && hasReached(world, targetScore)) end(world, 'won', 'target');
  else if (!uncovered(world)) end(world, 'won', 'filled');
  else if (world.tick === maxTicks) end(world, 'over', 'time');
}

function hasReached(world: World, score: number): boolean {
  for (const snake of world.living) if (snake.points >= score) return true;
  return false;
}
