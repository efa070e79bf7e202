import {
  isLeftTurn,
  isSideways,
  opposite,
  toDirection,
  toHeading,
  type Heading,
} from '../../board/heading.js';
import { recordTurn } from '../../history/history.js';
import { inHook } from '../hooks/call.js';
import { NO_TURN, type Snake } from '../state/snake.js';
import { leadOf, type ModeRun, type World } from '../state/world.js';

/** The heading that a snake's player asks for on the next tick. */
export const askedHeading = ({ heading, nextTurn }: Snake): Heading =>
  nextTurn === NO_TURN ? heading : nextTurn;

/** Lets a turn wait for its tick, and returns whether it may. */
export const queueTurn = (snake: Snake, heading: Heading): boolean =>
  isSideways(askedHeading(snake), heading) && addTurn(snake, heading);

function addTurn(snake: Snake, heading: Heading): boolean {
  // Only a mode directs a twin.
  if (snake.laterTurn !== NO_TURN || snake.death || snake.index !== snake.player) return false;
  if (snake.nextTurn === NO_TURN) snake.nextTurn = heading;
  else snake.laterTurn = heading;
  return true;
}

/** Moves a snake's next waiting turn into the history, and returns it. */
export const takeTurn = (world: World, snake: Snake): Heading => {
  const { heading, nextTurn } = snake;
  snake.nextTurn = snake.laterTurn;
  snake.laterTurn = NO_TURN;
  const slot = (world.tick + 1) * world.rules.players + snake.player;
  recordTurn(world.history, slot, isLeftTurn(heading, nextTurn));
  return nextTurn;
};

const wishOf = (world: World, run: ModeRun, snake: Snake, course: Heading): Heading =>
  inHook(world, run, 'steer', () => {
    const answer = run.mode.steer?.(run.context, snake.index, toDirection(course));
    return answer === undefined ? course : toHeading(answer);
  });

/** A mirrored twin heads the opposite way to its player, unless that would reverse it. */
export const mirroredHeading = (twin: Snake, { heading }: Snake): Heading =>
  heading === twin.heading ? heading : opposite(heading);

/** Gives a snake the heading that its player asks for, unless a mode replaces it. */
export function steer(world: World, snake: Snake): void {
  const { heading, ring } = snake;
  if (snake.index !== snake.player && world.rules.isMirrored) {
    snake.heading = mirroredHeading(snake, leadOf(world, snake));
    return;
  }
  const asked = snake.nextTurn === NO_TURN ? heading : takeTurn(world, snake);
  let course = asked;
  for (const run of world.runs) {
    const wish = run.mode.steer && !snake.death ? wishOf(world, run, snake, course) : course;
    if (wish !== opposite(heading)) course = wish;
  }
  // A snake that a hook has reversed has a new ring, and keeps its new heading.
  if (snake.ring !== ring) return;
  if (course !== asked && !isSideways(course, snake.nextTurn)) snake.nextTurn = NO_TURN;
  snake.heading = course;
}
