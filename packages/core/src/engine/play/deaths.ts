import { NOWHERE, toCell, type Spot } from '../../board/board.js';
import type { Reason } from '../../types/events.js';
import { layBody, liftBody } from '../cells/bodies.js';
import { followHeads } from '../cells/floor.js';
import { emit, tickInPlay, type Engine } from '../state/engine.js';
import { NO_TURN, replaceBody, STAY, type Snake } from '../state/snake.js';
import { livesOf, livingOf, type World } from '../state/world.js';
import { findBerths } from './berths.js';

/** What costs a snake a life, and where. */
export interface Crash {
  readonly snake: Snake;
  readonly reason: Reason;
  readonly spot: Spot;
}

/** A crash takes the snake's twin with it. */
function withTwins({ living }: World, crashes: Crash[]): Crash[] {
  for (const snake of living) {
    const own = crashes.filter((crash) => crash.snake.player === snake.player);
    if (own[0] && own.every((crash) => crash.snake !== snake))
      crashes.push({ snake, reason: own[0].reason, spot: snake.head });
  }
  return crashes;
}

const reportOf = (engine: Engine, { snake, reason, spot }: Crash) => ({
  tick: tickInPlay(engine),
  player: snake.index,
  cell: toCell(engine.world.board, spot),
  reason,
});

/** The dead leave the board. With nobody left, it stays as it was. */
function die(engine: Engine, crashes: readonly Crash[]): void {
  const { world } = engine;
  if (!crashes.length) return;
  for (const crash of crashes) {
    const { snake } = crash;
    emit(engine, { type: 'die', ...reportOf(engine, crash) });
    snake.death = crash.reason;
    snake.nextTurn = snake.laterTurn = NO_TURN;
    snake.vacated = NOWHERE;
  }
  world.living = livingOf(world.living);
  if (!world.living.length) return;
  for (const { snake } of crashes) {
    liftBody(world, snake);
    snake.isBuried = true;
  }
  followHeads(world);
}

/** Kills the snakes that were on their last lives, and returns the crashes of the others. */
function spareSome(engine: Engine, crashes: Crash[]): Crash[] {
  const { world } = engine;
  const all = withTwins(world, crashes);
  const isSpared = ({ snake }: Crash): boolean => livesOf(world, snake) > 1;
  die(
    engine,
    all.filter((crash) => !isSpared(crash)),
  );
  return all.filter(isSpared);
}

/** Brings crashed snakes back, for a life each. Those with no room for them or their twins die. */
export function respawn(engine: Engine, crashes: readonly Crash[]): void {
  const { world } = engine;
  const snakes = crashes.map(({ snake }) => snake);
  for (const snake of snakes) liftBody(world, snake);
  const berths = findBerths(world, snakes);
  const homeless = crashes.filter(({ snake: { player } }) =>
    snakes.some((snake) => snake.player === player && !berths.has(snake)),
  );
  for (const crash of crashes) {
    const { snake } = crash;
    const berth = !homeless.includes(crash) && berths.get(snake);
    if (berth) {
      replaceBody(snake, berth.body, world.tick);
      snake.growth = 0;
      snake.respawns++;
      snake.respawnedAt = world.tick;
      emit(engine, { type: 'respawn', ...reportOf(engine, crash), lives: livesOf(world, snake) });
    }
    layBody(world, snake);
  }
  die(engine, homeless);
  followHeads(world);
}

export function kill(engine: Engine, snake: Snake, reason: Reason): void {
  const spared = spareSome(engine, [{ snake, reason, spot: snake.head }]);
  if (spared.length) respawn(engine, spared);
}

const isDoomed = ({ fate }: Snake): boolean => !!fate;

/**
 * Kills the snakes that were judged to die. Those with a life to spare wait until the others have
 * moved. Returns their crashes, if there are any.
 */
export function bury(engine: Engine): Crash[] | undefined {
  const { living } = engine.world;
  if (!living.some(isDoomed)) return undefined;
  const crashes = living.filter(isDoomed).map((snake) => ({
    snake,
    reason: snake.fate as Reason,
    spot: snake.fate === 'starved' ? snake.head : snake.target,
  }));
  const spared = spareSome(engine, crashes);
  for (const { snake } of spared) snake.target = STAY;
  return spared.length ? spared : undefined;
}
