import { endingPlayers } from '../options/draft.js';
import type { Reason } from '../types/events.js';
import { emit, NEVER, type Due, type Engine } from './engine.js';
import type { Snake } from './snake.js';
import type { World } from './world.js';

/** Which death names the ending when snakes die together, so that their order cannot matter. */
const DEATHS: readonly Reason[] = ['head-on', 'snake', 'self', 'wall', 'poison', 'starved'];

function causeOf(dead: readonly Snake[]): Reason | undefined {
  const reasons = dead.map(({ death }) => death).sort();
  return DEATHS.find((death) => reasons.includes(death)) ?? reasons[0];
}

const contenders = ({ living }: World): Snake[] =>
  living.filter(({ index, player }) => index === player);

/** The living player that is ahead of all others. A pace score does not rank, so foods do. */
function leader(world: World): number | null {
  const rank = (snake: Snake): number =>
    world.rules.options.scoring === 'pace' ? snake.eaten : snake.points;
  const isAhead = (snake: Snake, _: number, all: Snake[]): boolean =>
    all.every((rival) => rival === snake || rank(rival) < rank(snake));
  return contenders(world).find(isAhead)?.player ?? null;
}

function end(engine: Engine, status: 'over' | 'won', reason: Reason): void {
  const { world } = engine;
  const winner = status === 'won' || world.rules.players > 1 ? leader(world) : null;
  world.status = status;
  world.result = Object.freeze({ reason, winner });
  emit(engine, { type: 'end', tick: world.tick, reason, winner });
}

/** Ends the game if these deaths call for it, and returns whether they do. */
export function endByDeath(engine: Engine, dead: readonly Snake[]): boolean {
  const { world } = engine;
  const named = endingPlayers(world.rules.options);
  const isNamed = ({ player }: Snake): boolean => named.includes(player);
  const reason =
    causeOf(world.living.some(isNamed) ? [] : dead.filter(isNamed)) ??
    (contenders(world).length < 2 && causeOf(dead));
  if (reason) end(engine, 'over', reason);
  return !!reason;
}

function hasReached(world: World, score: number): boolean {
  for (const snake of world.living) if (snake.points >= score) return true;
  return false;
}

/** Ends the game if snakes have died, or it has reached its target, its floor's size or its time. */
export function decideEnd(engine: Engine): Due {
  const { world, dead } = engine;
  const { targetScore, maxTicks } = world.rules;
  if (dead !== undefined && endByDeath(engine, dead)) return world.tick;
  if (targetScore > 0 && hasReached(world, targetScore)) end(engine, 'won', 'target');
  else if (world.uncovered <= 0) end(engine, 'won', 'filled');
  else if (world.tick === maxTicks) end(engine, 'over', 'time');
  return world.result === undefined ? maxTicks || NEVER : world.tick;
}
