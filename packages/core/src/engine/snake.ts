import { NOWHERE, type Spot } from '../board/board.js';
import type { Heading } from '../board/heading.js';
import { EMPTY, SNAKE } from '../board/tile.js';
import type { Reason } from '../types/events.js';

/** A body cell and the heading that entered it, as `spot * 4 + heading`. */
export type Link = number;

export const NO_TURN = -1;

export interface Snake {
  readonly player: number;
  /** The body, from `back` round to `front`. It is replaced by a larger one when it is full. */
  ring: Int32Array;
  front: number;
  back: number;
  length: number;
  head: Spot;
  heading: Heading;
  nextTurn: Heading;
  laterTurn: Heading;
  /** Where the head goes on the tick being played. */
  target: Spot;
  /** What the tail left on the last tick, or `NOWHERE`. */
  vacated: Link;
  growth: number;
  points: number;
  eaten: number;
  fedAt: number;
  death: Reason | undefined;
}

/** `body` is tail first. */
export function createSnake(player: number, body: readonly Spot[], heading: Heading): Snake {
  return {
    player,
    ring: new Int32Array(body.map((spot) => spot * 4 + heading)),
    front: body.length - 1,
    back: 0,
    length: body.length,
    head: body.at(-1) as Spot,
    heading,
    nextTurn: NO_TURN,
    laterTurn: NO_TURN,
    target: NOWHERE,
    vacated: NOWHERE,
    growth: 0,
    points: 0,
    eaten: 0,
    fedAt: 0,
    death: undefined,
  };
}

// Spelled out, because a spread copy has another hidden class and would slow every game's tick.
export function copySnake(snake: Snake): Snake {
  return {
    player: snake.player,
    ring: snake.ring.slice(),
    front: snake.front,
    back: snake.back,
    length: snake.length,
    head: snake.head,
    heading: snake.heading,
    nextTurn: snake.nextTurn,
    laterTurn: snake.laterTurn,
    target: snake.target,
    vacated: snake.vacated,
    growth: snake.growth,
    points: snake.points,
    eaten: snake.eaten,
    fedAt: snake.fedAt,
    death: snake.death,
  };
}

/** The link `index` cells behind the head. */
export function linkAt({ ring, front }: Snake, index: number): Link {
  return ring[index > front ? front - index + ring.length : front - index] as Link;
}

export function queueTurn(snake: Snake, heading: Heading): boolean {
  const { nextTurn } = snake;
  const sideways = (heading ^ (nextTurn < 0 ? snake.heading : nextTurn)) & 1;
  if (!sideways || snake.laterTurn >= 0 || snake.death) return false;
  if (nextTurn < 0) snake.nextTurn = heading;
  else snake.laterTurn = heading;
  return true;
}

export function moveTail(snake: Snake, tiles: Uint8Array): void {
  const { ring, back } = snake;
  tiles[(snake.vacated = ring[back] as Link) >> 2] = EMPTY;
  snake.back = back + 1 === ring.length ? 0 : back + 1;
}

/** Leaves the tail where it is, for one cell of the growth that is owed. */
export function lengthen(snake: Snake, capacity: number): void {
  const { ring, back, length } = snake;
  if (length === ring.length) {
    // V8 makes an array of up to 16 on its own heap. A larger one is dear, so few are made.
    snake.ring = new Int32Array(Math.min(length < 16 ? 16 : length * 16, capacity));
    for (let i = 0; i < length; i++) snake.ring[i] = ring[(back + i) % length] as Link;
    snake.back = 0;
    snake.front = length - 1;
  }
  snake.growth--;
  snake.length++;
  snake.vacated = NOWHERE;
}

/** Follows `moveTail` or `lengthen`, which make room in the ring. */
export function moveHead(snake: Snake, tiles: Uint8Array): void {
  const { ring, target } = snake;
  let front = snake.front + 1;
  if (front === ring.length) front = 0;
  snake.front = front;
  ring[front] = (target << 2) | snake.heading;
  tiles[target] = SNAKE + snake.player;
  snake.head = target;
}

/** Takes negative growth off the tail at once, down to a length of 1. */
export function shrink(snake: Snake, tiles: Uint8Array): void {
  for (; snake.growth < 0 && snake.length > 1; snake.growth++, snake.length--) {
    moveTail(snake, tiles);
  }
  snake.growth = Math.max(0, snake.growth);
}

export function kill(snake: Snake, reason: Reason): void {
  snake.death = reason;
  snake.nextTurn = NO_TURN;
  snake.vacated = NOWHERE;
}
