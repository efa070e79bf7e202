import { NOWHERE, toCell } from '../../board/board.js';
import type { Reason } from '../../types/events.js';
import { layBody, liftBody } from '../cells/bodies.js';
import { followHeads } from '../cells/floor.js';
import { emit, tickInPlay } from '../state/events.js';
import { NO_TURN, replaceBody, toLink, type Snake } from '../state/snake.js';
import { livesOf, livingOf, type World } from '../state/world.js';
import { findBerths } from './berths.js';

// A snake that has crashed has the reason as its `fate`, and the place as its `target`.

const reportOf = (world: World, { index, fate, head, target }: Snake) => ({
  tick: tickInPlay(world),
  player: index,
  cell: toCell(world, fate === 'starved' ? head : target),
  reason: fate as Reason,
});

/** The dead leave the board. With nobody left, it stays as it was. */
function die(world: World, crashed: readonly Snake[]): void {
  if (!crashed.length) return;
  for (const snake of crashed) {
    emit(world, { type: 'die', ...reportOf(world, snake) });
    snake.death = snake.fate;
    snake.nextTurn = snake.laterTurn = NO_TURN;
    snake.vacated = NOWHERE;
  }
  world.living = livingOf(world.living);
  if (!world.living.length) return;
  for (const snake of crashed) {
    liftBody(world, snake);
    snake.isBuried = true;
  }
  followHeads(world);
}

function doom(snake: Snake, reason: Reason | undefined): Snake {
  snake.fate = reason;
  snake.target = snake.head;
  return snake;
}

/** A crash takes a twin with it. Kills those on their last lives, and returns the rest for `respawn`. */
export function bury(world: World, crashed: Snake[]): Snake[] {
  for (const snake of world.living) {
    const twin = crashed.find(({ player }) => player === snake.player);
    if (twin && !crashed.includes(snake)) crashed.push(doom(snake, twin.fate));
  }
  die(
    world,
    crashed.filter((snake) => livesOf(world, snake) < 2),
  );
  return livingOf(crashed);
}

/** Brings crashed snakes back, for a life each. Those with no room for them or their twins die. */
export function respawn(world: World, crashed: readonly Snake[]): void {
  if (!crashed.length) return;
  for (const snake of crashed) liftBody(world, snake);
  const berths = findBerths(world, crashed);
  const homeless = crashed.filter(({ player }) =>
    crashed.some((snake) => snake.player === player && !berths.has(snake)),
  );
  for (const snake of crashed) {
    const berth = !homeless.includes(snake) && berths.get(snake);
    if (berth) {
      snake.growth = 0;
      snake.respawns++;
      snake.respawnedAt = world.tick;
      emit(world, { type: 'respawn', ...reportOf(world, snake), lives: livesOf(world, snake) });
      const body = berth.line.slice(0, world.rules.options.length);
      replaceBody(
        snake,
        body.map((spot) => toLink(spot, berth.heading)),
        world.tick,
      );
    }
    layBody(world, snake);
  }
  die(world, homeless);
  followHeads(world);
}

export const kill = (world: World, snake: Snake, reason: Reason): void =>
  respawn(world, bury(world, [doom(snake, reason)]));
