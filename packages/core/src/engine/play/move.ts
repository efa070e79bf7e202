import { contentAt, landing, NOWHERE } from '../../board/board.js';
import { FOOD } from '../../board/content.js';
import { followHeads } from '../cells/floor.js';
import {
  linksOf,
  moveHead,
  moveTail,
  occupy,
  setLinks,
  standStill,
  STAY,
  vacate,
  type Snake,
} from '../state/snake.js';
import type { World } from '../state/world.js';
import { eat } from './eat.js';

/** Leaves the tail where it is, for one cell of the growth that is owed. */
function lengthen(world: World, snake: Snake): void {
  const { length } = snake;
  if (length + 1 === snake.ring.length) {
    // V8 makes an array of up to 16 on its own heap. A larger one is dear, so few are made.
    const most = Math.max(world.cells.length, length * 2);
    setLinks(snake, linksOf(snake), Math.min(length < 15 ? 16 : length * 16, most));
  }
  snake.growth--;
  snake.length++;
  snake.vacated = NOWHERE;
  world.uncovered--;
}

/** Takes growth below 0 off the tail at once, down to a length of 1. */
export function shrink(world: World, snake: Snake): void {
  for (; snake.growth < 0 && snake.length > 1; snake.growth++, snake.length--) {
    vacate(world, snake, moveTail(snake));
    world.uncovered++;
  }
  snake.growth = Math.max(0, snake.growth);
}

/** Moves each snake to its target, and feeds it what is there. One that has crashed waits to respawn. */
export function move(world: World): void {
  let hasJumped = false;
  for (const snake of world.living) {
    const { head, heading, target } = snake;
    if (target === STAY || snake.fate) {
      standStill(snake, world.tick);
      continue;
    }
    if (contentAt(world, target) & FOOD) eat(world, snake);
    if (snake.growth > 0) lengthen(world, snake);
    else vacate(world, snake, moveTail(snake));
    occupy(world, snake, moveHead(snake, target));
    if (snake.growth < 0) shrink(world, snake);
    hasJumped ||= target !== landing(world, head, heading);
  }
  if (hasJumped) followHeads(world);
}
