import { emit } from '../state/events.js';
import type { Snake } from '../state/snake.js';
import { leadOf, type World } from '../state/world.js';

const eatenByAll = ({ snakes }: World): number => snakes.reduce((sum, { eaten }) => sum + eaten, 0);

export const levelOf = (world: World): number =>
  1 + Math.floor(eatenByAll(world) / (world.rules.options.speedUp?.every ?? Infinity));

/** Follows each food, whoever ate it. */
export function countTowardsLevel(world: World): void {
  const { speedUp } = world.rules.options;
  if (!speedUp || eatenByAll(world) % speedUp.every) return;
  const { tick, tickMs } = world;
  world.tickMs = Math.max(tickMs - speedUp.byMs, Math.min(tickMs, speedUp.minMs));
  emit(world, { type: 'level', tick, level: levelOf(world), tickMs: world.tickMs });
}

export function scoreOf(world: World, snake: Snake): number {
  const { points, eaten } = leadOf(world, snake);
  if (world.rules.options.scoring === 'points') return points;
  const seconds = Math.max(1, Math.floor(world.elapsedMs / 1000));
  return ((Math.abs(eaten * eaten - seconds) / seconds) * 1000) / world.tickMs;
}

export const countTick = (world: World): void => {
  world.tick++;
  world.elapsedMs += world.tickMs;
};
