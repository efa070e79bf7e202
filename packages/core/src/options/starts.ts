import type { Cell, Segment } from '../types/geometry.js';
import type { Draft } from './draft.js';

/**
 * The rows that rivals are mirrored in. Where one side is odd and the other even, no cell is
 * equally near two opposite ones, so the last row is left out.
 */
const mirroredRows = ({ cols, rows, players }: Draft): number =>
  Math.max(players, rows - ((cols + rows) & 1));

/** Where the first food of a game between rivals goes. */
export const meetingCell = (options: Draft): Cell => ({
  x: options.cols >> 1,
  y: (mirroredRows(options) - 1) >> 1,
});

/** A long snake moves right to make room for its body, clear of a maze's outer wall. */
const columnFor = ({ cols, maze }: Draft, length: number, usual: number): number =>
  Math.max(usual, Math.min(maze ? length : length - 1, cols - 2));

/** Players with twins start in the upper half of the board, which leaves the lower to the twins. */
export function startsBesideTwins(options: Draft, length: number): Segment[] {
  const { cols, rows, players } = options;
  return Array.from({ length: players }, (_, player) => ({
    x: columnFor(options, length, Math.floor(cols / 5)),
    y: Math.floor(((player + 1) * (rows >> 1)) / (players + 1)),
    direction: 'right',
  }));
}

/** The heads of a game with no `start`. */
export function defaultStarts(options: Draft, length: number): Segment[] {
  const { cols, rows, players } = options;
  const column = (usual: number): number => columnFor(options, length, usual);
  if (players === 1) return [{ x: column(cols >> 1), y: rows >> 1, direction: 'right' }];

  const height = mirroredRows(options);
  const x = column(Math.floor(cols / 5));
  const y = Math.min(Math.floor((height * 2) / 5), (height >> 1) - 1);
  // Up and to the right by the same amount keeps the second pair as near to the meeting cell.
  const shift = Math.max(1, Math.min(Math.floor(height / 5), ((cols - 1) >> 1) - x));
  return [0, shift]
    .flatMap((by): Segment[] => [
      { x: x + by, y: y - by, direction: 'right' },
      { x: cols - 1 - x - by, y: height - 1 - y + by, direction: 'left' },
    ])
    .slice(0, players);
}
