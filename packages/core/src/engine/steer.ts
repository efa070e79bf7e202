import { landing } from '../board/board.js';
import {
  isLeftTurn,
  isSideways,
  opposite,
  toDirection,
  toHeading,
  type Heading,
} from '../board/heading.js';
import { recordTurn } from '../history/history.js';
import type { Engine, ModeRun } from './engine.js';
import { closeHook, openHook } from './hooks.js';
import { NO_TURN, type Snake } from './snake.js';
import type { World } from './world.js';

function addTurn(snake: Snake, heading: Heading): boolean {
  // Only a mode directs a twin.
  if (snake.laterTurn !== NO_TURN || snake.death || snake.index !== snake.player) return false;
  if (snake.nextTurn === NO_TURN) snake.nextTurn = heading;
  else snake.laterTurn = heading;
  return true;
}

/** Lets a turn wait for its tick, and returns whether it may. */
export const queueTurn = (snake: Snake, heading: Heading): boolean =>
  isSideways(snake.nextTurn === NO_TURN ? snake.heading : snake.nextTurn, heading) &&
  addTurn(snake, heading);

/** Takes a snake's next waiting turn, and returns the heading that its player asks for. */
export function takeTurn(world: World, snake: Snake): Heading {
  const { heading, nextTurn } = snake;
  snake.nextTurn = snake.laterTurn;
  snake.laterTurn = NO_TURN;
  const slot = (world.tick + 1) * world.rules.players + snake.player;
  recordTurn(world.history, slot, isLeftTurn(heading, nextTurn));
  return nextTurn;
}

/** Lets the modes replace the heading that a player asks for. */
function steerByModes(
  engine: Engine,
  runs: readonly ModeRun[],
  snake: Snake,
  asked: Heading,
): Heading {
  const { heading, ring } = snake;
  let course = asked;
  for (let i = 0; i < runs.length; i++) {
    const run = runs[i] as ModeRun;
    if (!run.mode.steer || snake.death) continue;
    openHook(engine, run, 'steer');
    const answer = run.mode.steer(run.context, snake.index, toDirection(course));
    if (answer !== undefined && toHeading(answer) !== opposite(heading)) course = toHeading(answer);
    closeHook(engine, run);
  }
  // A snake that a hook has reversed has a new ring, and keeps its new heading.
  if (snake.ring !== ring) return snake.heading;
  if (course !== asked && !isSideways(course, snake.nextTurn)) snake.nextTurn = NO_TURN;
  return course;
}

/** Gives each snake its heading, and then its target, since a hook can change any snake. */
export function steer(engine: Engine): void {
  const { world, runs } = engine;
  const { living } = world;
  for (let i = 0; i < living.length; i++) {
    const snake = living[i] as Snake;
    const asked = snake.nextTurn === NO_TURN ? snake.heading : takeTurn(world, snake);
    snake.heading = runs === undefined ? asked : steerByModes(engine, runs, snake, asked);
  }
  for (let i = 0; i < living.length; i++) {
    const snake = living[i] as Snake;
    snake.target = landing(world.board, snake.head, snake.heading);
  }
}
