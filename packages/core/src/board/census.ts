import { BLOCK_BITS, contentAt, type Board, type Spot } from './board.js';

/** On a smaller board, a new count for each food costs less than keeping one up to date. */
const LEAST_TO_KEEP = 2048;

/** The number of free cells in each block of spots. */
export function censusOf(board: Board): readonly number[] {
  const { cells, meter } = board;
  // The caller goes through the blocks.
  meter.spend(cells.length >> (BLOCK_BITS + 4));
  if (board.census) return board.census;
  meter.spend(cells.length >> 1);
  const census = new Array<number>((cells.length >> BLOCK_BITS) + 1).fill(0);
  for (let spot = 0; spot < cells.length; spot++)
    if (!cells[spot]) (census[spot >> BLOCK_BITS] as number)++;
  if (cells.length >= LEAST_TO_KEEP) board.census = census;
  return census;
}

/** The free cell of this rank in row order, found without a pass over the board. */
export function nthFreeSpot(board: Board, census: readonly number[], rank: number): Spot {
  let block = 0;
  while (rank >= (census[block] as number)) rank -= census[block++] as number;
  let spot = block << BLOCK_BITS;
  while (contentAt(board, spot) || rank--) spot++;
  return spot;
}
