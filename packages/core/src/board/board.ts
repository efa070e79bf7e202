import type { Cell } from '../types/geometry.js';
import type { Heading } from './heading.js';
import { EDGE, EMPTY, PORTAL, SEAM, type Tile } from './tile.js';

/** A cell as an index into `Board.tiles`. */
export type Spot = number;

/** A corner of the margin, which no move reaches. */
export const NOWHERE: Spot = 0;

/** The occupancy grid. A margin of one cell all round spares each move its bounds checks. */
export interface Board {
  readonly cols: number;
  readonly rows: number;
  readonly tiles: Uint8Array;
  /** What a move adds to a spot, by heading. */
  readonly strides: readonly number[];
  /** Each portal's twin. */
  readonly twins: Map<Spot, Spot>;
}

export function createBoard(cols: number, rows: number, wrap: boolean): Board {
  const width = cols + 2;
  const tiles = new Uint8Array(width * (rows + 2)).fill(wrap ? SEAM : EDGE);
  for (let y = 1; y <= rows; y++) tiles.fill(EMPTY, y * width + 1, y * width + 1 + cols);
  return { cols, rows, tiles, strides: [-width, 1, width, -1], twins: new Map() };
}

export function copyBoard({ cols, rows, tiles, strides, twins }: Board): Board {
  return { cols, rows, tiles: tiles.slice(), strides, twins };
}

export const tileAt = (board: Board, spot: Spot): Tile => board.tiles[spot] as Tile;

/** The spot of a cell, or `NOWHERE` if there is no such cell. */
export function toSpot({ cols, rows }: Board, x: number, y: number): Spot {
  const onBoard = x === x >>> 0 && y === y >>> 0 && x < cols && y < rows;
  return onBoard ? (y + 1) * (cols + 2) + x + 1 : NOWHERE;
}

/** The spot of the cell with this index in row order. */
export const nthSpot = ({ cols }: Board, index: number): Spot =>
  index + 2 * ((index / cols) | 0) + cols + 3;

export function toCell({ cols }: Board, spot: Spot): Cell {
  const row = (spot / (cols + 2)) | 0;
  return { x: spot - row * (cols + 2) - 1, y: row - 1 };
}

/** The adjacent spot, across a joined edge but not through a portal. */
export function beside(board: Board, from: Spot, heading: Heading): Spot {
  const stride = board.strides[heading] as number;
  const spot = from + stride;
  if (tileAt(board, spot) !== SEAM) return spot;
  return spot - stride * (heading & 1 ? board.cols : board.rows);
}

/** Moves are one-to-one, so a chain of portals that is entered from outside always ends. */
function jump(board: Board, from: Spot, heading: Heading): Spot {
  let spot = beside(board, from, heading);
  while (tileAt(board, spot) === PORTAL) {
    spot = beside(board, board.twins.get(spot) as Spot, heading);
  }
  return spot;
}

/** Where a move lands, through wrap and portals. */
export function landing(board: Board, from: Spot, heading: Heading): Spot {
  const spot = from + (board.strides[heading] as number);
  return tileAt(board, spot) < PORTAL ? spot : jump(board, from, heading);
}
