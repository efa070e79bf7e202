import { contentAt, NOWHERE, type Board } from '../board/board.js';
import { FOOD } from '../board/content.js';
import { eat } from './eat.js';
import type { Engine } from './engine.js';
import { followHeads } from './floor.js';
import {
  linksOf,
  occupy,
  setLinks,
  spotOf,
  standStill,
  STAY,
  toLink,
  vacate,
  type Link,
  type Snake,
} from './snake.js';
import type { World } from './world.js';

function moveTail(board: Board, snake: Snake): void {
  const { ring, back } = snake;
  snake.back = back + 1 === ring.length ? 0 : back + 1;
  vacate(board, snake, spotOf((snake.vacated = ring[back] as Link)));
}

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

function moveHead(board: Board, snake: Snake): void {
  const { ring, target } = snake;
  const front = snake.front + 1 === ring.length ? 0 : snake.front + 1;
  ring[front] = toLink(target, snake.heading);
  snake.front = front;
  snake.head = target;
  occupy(board, snake, target);
}

/** Takes growth below 0 off the tail at once, down to a length of 1. */
export function shrink(world: World, snake: Snake): void {
  for (; snake.growth < 0 && snake.length > 1; snake.growth++, snake.length--) {
    moveTail(world.board, snake);
    world.uncovered++;
  }
  snake.growth = Math.max(0, snake.growth);
}

function moveSnake(engine: Engine, snake: Snake): void {
  const { world } = engine;
  const { board } = world;
  if (contentAt(board, snake.target) & FOOD) eat(engine, snake);
  if (snake.growth > 0) lengthen(world, snake);
  else moveTail(board, snake);
  moveHead(board, snake);
  if (snake.growth < 0) shrink(world, snake);
}

/** Moves each snake to its target, and feeds it what is there. */
export function move(engine: Engine): void {
  const { living } = engine.world;
  for (let i = 0; i < living.length; i++) {
    const snake = living[i] as Snake;
    if (snake.target === STAY) standStill(snake, engine.world.tick);
    else moveSnake(engine, snake);
  }
  if (engine.mayHaveJumped) {
    engine.mayHaveJumped = false;
    followHeads(engine);
  }
}
