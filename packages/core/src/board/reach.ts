import { PER_READ, PER_SEARCH_STEP } from '../meter/prices.js';
import {
  beside,
  contentAt,
  landing,
  rewriteAll,
  setContent,
  type Board,
  type Spot,
} from './board.js';
import { OUT_OF_REACH, PORTAL, SEALED } from './content.js';

const LEAST_SEARCH_STEPS = 64;

export const isInReach = (board: Board, spot: Spot): boolean =>
  !(contentAt(board, spot) & OUT_OF_REACH);

export const neighborsOf = (board: Board, spot: Spot): Spot[] =>
  board.strides.map((_, heading) => landing(board, spot, heading));

export const sealAll = (board: Board): void =>
  rewriteAll(board, (content) => (content & OUT_OF_REACH ? content : content | SEALED));

/** Unseals all that can be reached from a spot, and returns those spots. */
export function unseal(board: Board, from: Spot): Spot[] {
  const opened: Spot[] = [];
  const visit = (spot: Spot): void => {
    const content = contentAt(board, spot);
    if (!(content & SEALED)) return;
    setContent(board, spot, content ^ SEALED);
    opened.push(spot);
  };
  visit(from);
  for (const spot of opened) {
    for (let heading = 0; heading < 4; heading++) visit(landing(board, spot, heading));
  }
  board.meter.spend(opened.length * PER_READ);
  return opened;
}

/**
 * The pockets that a new wall has cut off from the largest part of its room, or `undefined` if a
 * pass over the board would be cheaper. The sides of the wall are searched in turns, so the largest is
 * never finished.
 */
export function findPockets(board: Board, wall: Spot): Set<Spot>[] | undefined {
  const pockets = [];
  let stepsLeft = LEAST_SEARCH_STEPS + (board.cells.length >> 4);
  // A set's iterator also visits what is added later, which makes it a queue.
  const searches = neighborsOf(board, wall)
    .filter((side) => isInReach(board, side))
    .map((side) => new Set([side]))
    .map((found) => ({ found, queue: found.values() }));

  for (let search; searches.length > 1 && (search = searches.shift());) {
    if (--stepsLeft <= 0) return undefined;
    board.meter.spend(PER_SEARCH_STEP);
    const { value: spot } = search.queue.next();
    if (!spot) pockets.push(search.found);
    // A search that meets another leaves the rest to it.
    else if (!searches.some(({ found }) => found.has(spot))) {
      for (const next of neighborsOf(board, spot))
        if (isInReach(board, next)) search.found.add(next);
      searches.push(search);
    }
  }
  return pockets;
}

/**
 * Whether blocking a spot might split the open cells in two. It cannot if its open sides are still
 * joined through the eight cells around it, which takes constant time to see.
 */
export function maySplit(board: Board, spot: Spot, isOpen: (spot: Spot) => boolean): boolean {
  let arcs = 0;
  for (let heading = 0; heading < 4; heading++) {
    const side = beside(board, spot, heading);
    const clockwise = (heading + 1) & 3;
    if (contentAt(board, side) & PORTAL) return true;
    if (!isOpen(side)) continue;
    if (!isOpen(beside(board, side, clockwise)) || !isOpen(beside(board, spot, clockwise))) arcs++;
  }
  return arcs > 1;
}
