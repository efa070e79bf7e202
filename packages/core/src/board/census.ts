import { BLOCK_BITS, contentAt, countFree, type Board, type Census, type Spot } from './board.js';

/** On a smaller board, a new count for each food costs less than keeping one up to date. */
const LEAST_TO_KEEP = 2048;

export function censusOf(board: Board): Census {
  if (board.census) return board.census;
  const { length } = board.cells;
  board.meter.spend(length >> 1);
  const census = { total: 0, blocks: new Array<number>((length >> BLOCK_BITS) + 1).fill(0) };
  for (let spot = 0; spot < length; spot++) if (!contentAt(board, spot)) countFree(census, spot, 1);
  if (length >= LEAST_TO_KEEP) board.census = census;
  return census;
}

/** The free cell of this rank in row order, found without a pass over the board. */
export function nthFreeSpot(board: Board, { blocks }: Census, rank: number): Spot {
  let block = 0;
  while (rank >= (blocks[block] as number)) rank -= blocks[block++] as number;
  let spot = block << BLOCK_BITS;
  while (contentAt(board, spot) || rank--) spot++;
  return spot;
}
