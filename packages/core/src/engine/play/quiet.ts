import type { World } from '../state/world.js';
import { starvesAt } from './danger.js';

/** Keeps `world.quietUntil` a small integer, which is quicker to compare than `Infinity`. */
const LONGEST_QUIET = 1 << 20;

/**
 * How many ticks from now are quiet: as long as a lone snake finds empty cells, they only move it.
 * All that a move would have to keep up, and each rule that acts as time passes, must be named here.
 * Too few is only slower.
 */
export function quietTicks(world: World): number {
  const { living, result, expiryAt, tick, rules, runs, census } = world;
  const snake = living[0];
  if (!snake || living.length > 1 || runs.length || census || result || snake.growth) return 0;
  const { maxTicks = Infinity, maxMs = Infinity } = rules.options;
  const timeUpAt = tick + (maxMs - world.elapsedMs) / world.tickMs;
  const busyAt = Math.min(starvesAt(world, snake), expiryAt, maxTicks, timeUpAt);
  return Math.min(busyAt - tick - 1, LONGEST_QUIET) | 0;
}
