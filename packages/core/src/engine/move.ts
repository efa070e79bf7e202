import { contentAt, NOWHERE } from '../board/board.js';
import { FOOD } from '../board/content.js';
import { eat } from './eat.js';
import { NEVER, type Due, type Engine } from './engine.js';
import { followHeads } from './floor.js';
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
} from './snake.js';
import type { World } from './world.js';

/** Leaves the tail where it is, for one cell of the growth that is owed. */
function lengthen(world: World, snake: Snake): void {
  const { length } = snake;
  if (length + 1 === snake.ring.length) {
    // V8 makes an array of up to 16 on its own heap. A larger one is dear, so few are made.
    const capacity = Math.min(length < 15 ? 16 : length * 16, world.board.cells.length);
    setLinks(snake, linksOf(snake), capacity);
  }
  snake.growth--;
  snake.length++;
  snake.vacated = NOWHERE;
  world.uncovered--;
}

/** Takes growth below 0 off the tail at once, down to a length of 1. */
export function shrink(world: World, snake: Snake): void {
  for (; snake.growth < 0 && snake.length > 1; snake.growth++, snake.length--) {
    vacate(world.board, snake, moveTail(snake));
    world.uncovered++;
  }
  snake.growth = Math.max(0, snake.growth);
}

function moveSnake(engine: Engine, snake: Snake): void {
  const { world } = engine;
  const { board } = world;
  if (contentAt(board, snake.target) & FOOD) eat(engine, snake);
  if (snake.growth > 0) lengthen(world, snake);
  else vacate(board, snake, moveTail(snake));
  occupy(board, snake, moveHead(snake));
  if (snake.growth < 0) shrink(world, snake);
}

/** Moves each snake to its target, and feeds it what is there. */
export function move(engine: Engine): Due {
  const { living, tick } = engine.world;
  let due = NEVER;
  for (let i = 0; i < living.length; i++) {
    const snake = living[i] as Snake;
    if (snake.target === STAY) standStill(snake, tick);
    else moveSnake(engine, snake);
    if (snake.growth > 0) due = tick + 1;
  }
  if (engine.mayHaveJumped) {
    engine.mayHaveJumped = false;
    followHeads(engine);
  }
  return due;
}
