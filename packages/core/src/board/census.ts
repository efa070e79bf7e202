import { BLOCK_BITS, contentAt, countFree, type Board, type Census, type Spot } from './board.js';

export function censusOf(board: Board): Census {
  if (board.census) return board.census;
  const { length } = board.cells;
  const census = { total: 0, blocks: new Uint16Array((length >> BLOCK_BITS) + 1) };
  for (let spot = 0; spot < length; spot++) if (!contentAt(board, spot)) countFree(census, spot, 1);
  return (board.census = census);
}

/** The free cell of this rank in row order, found without a pass over the board. */
export function nthFreeSpot(board: Board, rank: number): Spot {
  const { blocks } = censusOf(board);
  let block = 0;
  while (rank >= (blocks[block] as number)) rank -= blocks[block++] as number;
  let spot = block << BLOCK_BITS;
  while (contentAt(board, spot) || rank--) spot++;
  return spot;
}
