import { contentAt, NOWHERE, setContent, type Board, type Spot } from '../../board/board.js';
import { opposite, type Heading } from '../../board/heading.js';
import { PER_READ } from '../../meter/prices.js';
import type { Reason } from '../../types/events.js';

/** A body cell and the heading that entered it, as `spot * 4 + heading`. */
export type Link = number;

export const toLink = (spot: Spot, heading: Heading): Link => (spot << 2) | heading;
export const spotOf = (link: Link): Spot => link >> 2;
export const headingOf = (link: Link): Heading => link & 3;

export const NO_TURN = -1;

/** The target of a snake that waits where it is. */
export const STAY: Spot = -1;

const NO_RING = new Int32Array();

/** One snake's state, as plain data. A new one has no body until `setLinks` gives it one. */
export class Snake {
  /** Its place in `world.snakes`, which is also its bit on the board. */
  index = 0;
  /** Its owner. A twin has the same one as its player's first snake. */
  player = 0;
  /**
   * The body, with its head at `front`. It always has a slot to spare, so a move overwrites
   * nothing that undoing the move would need.
   */
  ring = NO_RING;
  front = 0;
  length = 0;
  head = NOWHERE;
  heading: Heading = 0;
  nextTurn: Heading = NO_TURN;
  laterTurn: Heading = NO_TURN;
  /** Where the head goes on the tick being played, and what kills it there. */
  target = NOWHERE;
  fate: Reason | undefined;
  /** What the tail left on the last tick, or `NOWHERE`. */
  vacated: Link = NOWHERE;
  /** The last tick after which it had not just moved on by a cell. */
  stillAt = 0;
  /** How many more times than once it lies on each cell where it crosses itself. */
  crossings: Map<Spot, number> | undefined;
  growth = 0;
  points = 0;
  eaten = 0;
  fedAt = 0;
  /** How many lives it has lost and come back from, and the last tick on which it did. */
  respawns = 0;
  respawnedAt = 0;
  death: Reason | undefined;
  /** The dead leave the board, unless they are the last to die. */
  isBuried = false;
}

export const copySnake = (snake: Snake): Snake =>
  Object.assign(new Snake(), snake, {
    ring: snake.ring.slice(),
    crossings: snake.crossings && new Map(snake.crossings),
  });

/** The link `index` cells behind the head. */
export const linkAt = ({ ring, front }: Snake, index: number): Link =>
  ring[index > front ? front - index + ring.length : front - index] as Link;

/** The body, tail first. */
export function linksOf(snake: Snake): Link[] {
  const links = [];
  for (let i = snake.length; i--;) links.push(linkAt(snake, i));
  return links;
}

export const spotsOf = (snake: Snake): Spot[] => linksOf(snake).map(spotOf);

/** Gives a snake a body, tail first, in a new ring. The board is left alone. */
export function setLinks(snake: Snake, links: readonly Link[], capacity = links.length + 1): void {
  snake.ring = new Int32Array(capacity);
  snake.ring.set(links);
  snake.length = links.length;
  snake.front = links.length - 1;
  snake.head = spotOf(links[snake.front] as Link);
}

/** Returns the spot that the tail leaves. The head must then move on, or the length go down. */
export const moveTail = (snake: Snake): Spot =>
  spotOf((snake.vacated = linkAt(snake, snake.length - 1)));

/** Puts the head on a spot, and returns that. The board is left alone. */
export const moveHead = (snake: Snake, spot: Spot): Spot => {
  const { ring } = snake;
  if (++snake.front === ring.length) snake.front = 0;
  ring[snake.front] = toLink(spot, snake.heading);
  return (snake.head = spot);
};

export function standStill(snake: Snake, tick: number): void {
  snake.vacated = NOWHERE;
  snake.stillAt = Math.max(snake.stillAt, tick);
}

/** Gives a snake another body, tail first, from which it sets out afresh. The board is left alone. */
export function replaceBody(snake: Snake, links: readonly Link[], tick: number): void {
  setLinks(snake, links);
  snake.heading = headingOf(linkAt(snake, 0));
  snake.nextTurn = snake.laterTurn = NO_TURN;
  standStill(snake, tick);
}

/** The tail becomes the head, and faces away from its neck. */
export function reverse(board: Board, snake: Snake, tick: number): void {
  board.meter.spend(snake.length * PER_READ);
  const links = linksOf(snake).reverse();
  const turnedRound = links.map((link, i) =>
    toLink(spotOf(link), opposite(headingOf(links[i - 1] ?? link))),
  );
  replaceBody(snake, turnedRound, tick);
}

/** Returns whether there was a crossing to count. */
function countCrossing(snake: Snake, spot: Spot, change: number): boolean {
  const crossings = (snake.crossings ??= new Map<Spot, number>());
  const count = (crossings.get(spot) ?? 0) + change;
  if (count > 0) crossings.set(spot, count);
  else crossings.delete(spot);
  return count >= 0;
}

export const occupy = (board: Board, snake: Snake, spot: Spot): void => {
  const content = contentAt(board, spot);
  const bit = 1 << snake.index;
  if (content & bit) countCrossing(snake, spot, 1);
  else setContent(board, spot, content | bit);
};

export const vacate = (board: Board, snake: Snake, spot: Spot): void => {
  if (snake.crossings !== undefined && countCrossing(snake, spot, -1)) return;
  setContent(board, spot, contentAt(board, spot) & ~(1 << snake.index));
};
