import type { Meter } from '../meter/meter.js';
import type { Cell } from '../types/geometry.js';
import { EDGE, PORTAL, SEAM, type Content } from './content.js';
import type { Heading } from './heading.js';

/** A cell as an index into `Board.cells`. */
export type Spot = number;

/** A corner of the margin, which no move reaches. */
export const NOWHERE: Spot = 0;

export const BLOCK_BITS = 8;

/** The occupancy grid. A margin of one cell all round spares each move its bounds checks. */
export class Board {
  declare readonly cols: number;
  declare readonly rows: number;
  declare readonly cells: Uint16Array;
  /** What a move adds to a spot, by heading. */
  declare readonly strides: readonly number[];
  /** Copies share it. */
  declare readonly meter: Meter;
  /** Each portal's other end. */
  readonly exits = new Map<Spot, Spot>();
  /** The free cells in each block of spots. A large board keeps count once it has been crowded. */
  census: number[] | undefined;

  constructor(cols: number, rows: number, wrap: boolean, meter: Meter) {
    const width = cols + 2;
    const margin = wrap ? SEAM : EDGE;
    const cells = new Uint16Array(width * (rows + 2)).fill(margin, 0, width).fill(margin, -width);
    for (let row = width; row < cells.length; row += width) cells[row - 1] = cells[row] = margin;
    this.cols = cols;
    this.rows = rows;
    this.cells = cells;
    this.strides = [-width, 1, width, -1];
    this.meter = meter;
  }
}

export const contentAt = (board: Board, spot: Spot): Content => board.cells[spot] as Content;

export const setContent = (board: Board, spot: Spot, content: Content): void => {
  const { cells, census } = board;
  if (census !== undefined) (census[spot >> BLOCK_BITS] as number) += +!content - +!cells[spot];
  cells[spot] = content;
};

/** Replaces what each spot holds, the margin included. */
export function rewriteAll(board: Board, change: (content: Content, spot: Spot) => Content): void {
  const { cells } = board;
  board.census = undefined;
  board.meter.spend(cells.length);
  for (let spot = 0; spot < cells.length; spot++)
    cells[spot] = change(cells[spot] as Content, spot);
}

/** The spots that pass a test, in row order. */
export function findSpots(board: Board, test: (content: Content, spot: Spot) => boolean): Spot[] {
  const spots: Spot[] = [];
  board.meter.spend(board.cells.length);
  board.cells.forEach((content, spot) => test(content, spot) && spots.push(spot));
  return spots;
}

/** The spot of a cell, or `NOWHERE` if there is no such cell. */
export function toSpot({ cols, rows }: Board, x: number, y: number): Spot {
  const onBoard = x === x >>> 0 && y === y >>> 0 && x < cols && y < rows;
  return onBoard ? (y + 1) * (cols + 2) + x + 1 : NOWHERE;
}

export const spotAt = (board: Board, { x, y }: Cell): Spot => toSpot(board, x, y);

/** The spot of the cell with this index in row order. */
export const nthSpot = ({ cols }: Board, index: number): Spot =>
  index + 2 * ((index / cols) | 0) + cols + 3;

export const toCell = ({ cols }: Board, spot: Spot): Cell => {
  const width = cols + 2;
  const row = (spot / width) | 0;
  return { x: spot - row * width - 1, y: row - 1 };
};

/** The adjacent spot, across a joined edge but not through a portal. */
export function beside(board: Board, from: Spot, heading: Heading): Spot {
  const stride = board.strides[heading] as number;
  const spot = from + stride;
  if (contentAt(board, spot) !== SEAM) return spot;
  return spot - stride * (heading & 1 ? board.cols : board.rows);
}

/** Moves are one-to-one, so a chain of portals that is entered from outside always ends. */
function jump(board: Board, from: Spot, heading: Heading): Spot {
  let spot = beside(board, from, heading);
  while (contentAt(board, spot) & PORTAL) {
    spot = beside(board, board.exits.get(spot) as Spot, heading);
  }
  return spot;
}

/** Where a move lands, through wrap and portals. */
export const landing = (board: Board, from: Spot, heading: Heading): Spot => {
  const spot = from + (board.strides[heading] as number);
  return contentAt(board, spot) < PORTAL ? spot : jump(board, from, heading);
};
