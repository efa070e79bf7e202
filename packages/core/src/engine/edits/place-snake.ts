import { contentAt, spotAt, type Board, type Spot } from '../../board/board.js';
import { BODIES, FOOD, PORTAL, SOLID, WALL } from '../../board/content.js';
import type { Heading } from '../../board/heading.js';
import { neighborsOf } from '../../board/reach.js';
import { refuse } from '../../check/error.js';
import { PER_CHANGE } from '../../meter/prices.js';
import type { Cell } from '../../types/geometry.js';
import { layBody, liftBody } from '../cells/bodies.js';
import { followHeads } from '../cells/floor.js';
import { removeFood } from '../cells/food.js';
import { tickInPlay } from '../state/events.js';
import { replaceBody, spotOf, toLink, type Link, type Snake } from '../state/snake.js';
import type { World } from '../state/world.js';

/** The heading of the move between two spots, or -1. A plain step comes before an edge or a portal. */
function headingBetween(board: Board, from: Spot, to: Spot): Heading {
  const plain = board.strides.indexOf(to - from);
  return plain < 0 ? neighborsOf(board, from).indexOf(to) : plain;
}

/** The links of a body that is given head first, if a snake can lie there. */
function linksFor(world: World, snake: Snake, body: readonly Cell[]): Link[] {
  const spots = body.map((cell) => spotAt(world, cell));
  const seen = new Set<Spot>();
  let { heading } = snake;
  world.meter.spend(body.length * PER_CHANGE);
  const links = spots.map((spot, i) => {
    const content = contentAt(world, spot);
    const behind = spots[i + 1];
    // The tail lies as the cell before it does.
    if (behind) heading = headingBetween(world, behind, spot);
    const problem =
      (content & (WALL | SOLID | PORTAL) && 'is a wall or a portal') ||
      (content & BODIES & ~(1 << snake.index) && 'holds another snake') ||
      (seen.has(spot) && 'is in it twice') ||
      (heading < 0 && 'is not beside the next cell');
    if (problem) refuse(`body[${i}]`, `(${body[i]?.x}, ${body[i]?.y}) ${problem}`);
    seen.add(spot);
    return toLink(spot, heading);
  });
  return links.reverse();
}

/** Puts a snake on other cells. Any food on them goes. */
export function placeSnake(world: World, snake: Snake, body: readonly Cell[]): void {
  const links = linksFor(world, snake, body);
  for (const spot of links.map(spotOf)) if (contentAt(world, spot) & FOOD) removeFood(world, spot);
  liftBody(world, snake);
  // Placed while it is steered, it will still move on this tick, but not on from where it was seen.
  replaceBody(snake, links, tickInPlay(world));
  layBody(world, snake);
  followHeads(world);
}
