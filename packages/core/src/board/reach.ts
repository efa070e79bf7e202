import { beside, landing, tileAt, type Board, type Spot } from './board.js';
import { PORTAL, SEALED } from './tile.js';

/** Seals all that cannot be reached from any head, and returns how many cells can. */
export function sealOutOfReach(board: Board, snakes: readonly { head: Spot }[]): number {
  for (let spot = 0; spot < board.tiles.length; spot++) {
    if (tileAt(board, spot) < SEALED) (board.tiles[spot] as number) += SEALED;
  }
  return snakes.reduce((count, { head }) => count + unseal(board, head), 0);
}

/** Unseals all that can be reached from a sealed spot, and returns how many cells that is. */
export function unseal(board: Board, from: Spot): number {
  const frontier: Spot[] = [];
  let count = 0;
  const visit = (spot: Spot): void => {
    if (!(tileAt(board, spot) & SEALED)) return;
    (board.tiles[spot] as number) -= SEALED;
    frontier.push(spot);
    count++;
  };
  visit(from);
  for (let spot; (spot = frontier.pop());) {
    for (let heading = 0; heading < 4; heading++) visit(landing(board, spot, heading));
  }
  return count;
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
    if (tileAt(board, side) === PORTAL) return true;
    if (!isOpen(side)) continue;
    if (!isOpen(beside(board, side, clockwise)) || !isOpen(beside(board, spot, clockwise))) arcs++;
  }
  return arcs > 1;
}
