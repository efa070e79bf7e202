import type { Snake } from './snake.js';
import { emit, type World } from './world.js';

export const elapsedMs = (world: World): number => world.tick * world.tickMs + world.offsetMs;

export function setTickMs(world: World, tickMs: number): void {
  world.offsetMs += world.tick * (world.tickMs - tickMs);
  world.tickMs = tickMs;
}

/** Counts a food, whoever ate it, towards the next level. */
export function countTowardsLevel(world: World): void {
  const { speedUp } = world.rules.options;
  if (!speedUp || ++world.eaten % speedUp.every) return;
  const { tick, tickMs } = world;
  setTickMs(world, Math.max(tickMs - speedUp.byMs, Math.min(tickMs, speedUp.minMs)));
  emit(world, { type: 'level', tick, level: ++world.level, tickMs: world.tickMs });
}

export function scoreOf(world: World, { points, eaten }: Snake): number {
  if (world.rules.options.scoring === 'points') return points;
  const seconds = Math.max(1, Math.floor(elapsedMs(world) / 1000));
  return ((Math.abs(eaten * eaten - seconds) / seconds) * 1000) / world.tickMs;
}
