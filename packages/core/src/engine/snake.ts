import { contentAt, NOWHERE, setContent, type Board, type Spot } from '../board/board.js';
import { opposite, type Heading } from '../board/heading.js';
import type { Reason } from '../types/events.js';

/** A body cell and the heading that entered it, as `spot * 4 + heading`. */
export type Link = number;

export const toLink = (spot: Spot, heading: Heading): Link => (spot << 2) | heading;
export const spotOf = (link: Link): Spot => link >> 2;
export const headingOf = (link: Link): Heading => link & 3;

export const NO_TURN = -1;

/** The target of a snake that waits where it is. */
export const STAY: Spot = -1;

export interface Snake {
  /** Its place in `world.snakes`, which is also its bit on the board. */
  readonly index: number;
  readonly player: number;
  /**
   * The body, from `back` round to `front`. It always has a slot to spare, so a move overwrites
   * nothing that undoing the move would need.
   */
  ring: Int32Array;
  front: number;
  back: number;
  length: number;
  head: Spot;
  heading: Heading;
  nextTurn: Heading;
  laterTurn: Heading;
  /** Where the head goes on the tick being played, and what kills it there. */
  target: Spot;
  fate: Reason | undefined;
  /** What the tail left on the last tick, or `NOWHERE`. */
  vacated: Link;
  /** The last tick after which it had not just moved on by a cell. */
  stillAt: number;
  /** How many more times than once it lies on each cell where it crosses itself. */
  crossings: Map<Spot, number> | undefined;
  growth: number;
  points: number;
  eaten: number;
  fedAt: number;
  death: Reason | undefined;
  /** The dead leave the board, unless they are the last to die. */
  isBuried: boolean;
}

/** A snake with no body yet. */
export const createSnake = (index: number, player: number, ring: Int32Array): Snake => ({
  index,
  player,
  ring,
  front: 0,
  back: 0,
  length: 0,
  head: NOWHERE,
  heading: 0,
  nextTurn: NO_TURN,
  laterTurn: NO_TURN,
  target: NOWHERE,
  fate: undefined,
  vacated: NOWHERE,
  stillAt: 0,
  crossings: undefined,
  growth: 0,
  points: 0,
  eaten: 0,
  fedAt: 0,
  death: undefined,
  isBuried: false,
});

/** Makes one snake like another, with which it then shares its ring. */
export function assignSnake(to: Snake, from: Snake): void {
  to.ring = from.ring;
  to.front = from.front;
  to.back = from.back;
  to.length = from.length;
  to.head = from.head;
  to.heading = from.heading;
  to.nextTurn = from.nextTurn;
  to.laterTurn = from.laterTurn;
  to.vacated = from.vacated;
  to.stillAt = from.stillAt;
  to.growth = from.growth;
  to.points = from.points;
  to.eaten = from.eaten;
  to.fedAt = from.fedAt;
  to.death = from.death;
  to.isBuried = from.isBuried;
}

export function copySnake(snake: Snake): Snake {
  const copy = createSnake(snake.index, snake.player, snake.ring);
  assignSnake(copy, snake);
  copy.ring = snake.ring.slice();
  copy.crossings = snake.crossings && new Map(snake.crossings);
  return copy;
}

/** The link `index` cells behind the head. */
export function linkAt({ ring, front }: Snake, index: number): Link {
  return ring[index > front ? front - index + ring.length : front - index] as Link;
}

/** The body, tail first. */
export function linksOf(snake: Snake): Link[] {
  const links = [];
  for (let i = snake.length; i--;) links.push(linkAt(snake, i));
  return links;
}

/** Gives a snake a body, tail first, in a new ring. The board is left alone. */
export function setLinks(snake: Snake, links: readonly Link[], capacity = links.length + 1): void {
  snake.ring = new Int32Array(capacity);
  snake.ring.set(links);
  snake.back = 0;
  snake.length = links.length;
  snake.front = links.length - 1;
  snake.head = spotOf(links[snake.front] as Link);
}

/** Takes the tail off the ring, and returns the spot that it leaves. */
export const moveTail = (snake: Snake): Spot => {
  const { ring, back } = snake;
  snake.back = back + 1 === ring.length ? 0 : back + 1;
  return spotOf((snake.vacated = ring[back] as Link));
};

/** Puts the target on the ring, and returns it. */
export const moveHead = (snake: Snake): Spot => {
  const { ring, target } = snake;
  if (++snake.front === ring.length) snake.front = 0;
  ring[snake.front] = toLink(target, snake.heading);
  return (snake.head = target);
};

export function standStill(snake: Snake, tick: number): void {
  snake.vacated = NOWHERE;
  snake.stillAt = tick;
}

/** The tail becomes the head, and faces away from its neck. */
export function reverse(snake: Snake, tick: number): void {
  const links = linksOf(snake).reverse();
  const turnedRound = links.map((link, i) =>
    toLink(spotOf(link), opposite(headingOf(links[i - 1] ?? link))),
  );
  setLinks(snake, turnedRound);
  snake.heading = headingOf(linkAt(snake, 0));
  snake.nextTurn = snake.laterTurn = NO_TURN;
  standStill(snake, tick);
}

/** Returns whether there was a crossing to count. */
function countCrossing(snake: Snake, spot: Spot, change: number): boolean {
  const crossings = (snake.crossings ??= new Map<Spot, number>());
  const count = (crossings.get(spot) ?? 0) + change;
  if (count > 0) crossings.set(spot, count);
  else crossings.delete(spot);
  return count >= 0;
}

export function occupy(board: Board, snake: Snake, spot: Spot): void {
  const content = contentAt(board, spot);
  const bit = 1 << snake.index;
  if (content & bit) countCrossing(snake, spot, 1);
  else setContent(board, spot, content | bit);
}

export function vacate(board: Board, snake: Snake, spot: Spot): void {
  if (snake.crossings !== undefined && countCrossing(snake, spot, -1)) return;
  setContent(board, spot, contentAt(board, spot) & ~(1 << snake.index));
}
