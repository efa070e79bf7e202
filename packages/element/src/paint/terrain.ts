import type { Cell, GameView } from '@snake/core';
import type { ColorName } from '../theme/colors.js';
import type { Pen } from './pen.js';
import { floorTile, mortar, solidTile, square } from './pictures.js';

/** On cells smaller than this many pixels, a pattern is only noise. */
const SMALLEST_PATTERNED_CELL = 6;

/** The colour of a kind of tile or a pair of portals, by its place among them. */
const colorOf = (index: number) => ['portal', 'berry', 'bonus'][index % 3] as ColorName;

/** A tile that a mode declares. */
export interface TileKind {
  readonly name: string;
  readonly solid?: boolean;
  /** Its place among the game's tiles. */
  readonly index: number;
}

export function tileKindsOf({ options }: GameView): Map<string | undefined, TileKind> {
  const all = options.modes?.flatMap(({ tiles = {} }) => Object.entries(tiles));
  return new Map(all?.map(([name, { solid }], index) => [name, { name, solid, index }]));
}

/** Replaces everything with the bare board, or on a layer with nothing. */
export function wipeAll(pen: Pen, { cols, rows }: GameView): void {
  const { context, size, colors } = pen;
  context.clearRect(0, 0, cols * size, rows * size);
  if (pen.isLayer) return;
  context.fillStyle = colors.board;
  if (!pen.isOnImage) context.fillRect(0, 0, cols * size, rows * size);
  if (size < SMALLEST_PATTERNED_CELL) return;
  context.beginPath();
  // Odd columns and odd rows cancel out where they cross.
  for (let col = 1; col < cols; col += 2) context.rect(col * size, 0, size, rows * size);
  for (let row = 1; row < rows; row += 2) context.rect(0, row * size, cols * size, size);
  context.fillStyle = colors.checker;
  context.fill('evenodd');
}

/** As `wipeAll`, for one cell. Two plain fills cost less than one with a pattern. */
export function wipe(pen: Pen, cell: Cell): void {
  const { size, colors } = pen;
  if (pen.isSeeThrough) pen.context.clearRect(cell.x * size, cell.y * size, size, size);
  if (pen.isLayer) return;
  if (!pen.isOnImage) pen.fill(colors.board, cell);
  if (size >= SMALLEST_PATTERNED_CELL && (cell.x + cell.y) % 2) pen.fill(colors.checker, cell);
}

export function drawWall(pen: Pen): void {
  pen.block('wall', 100);
  pen.context.globalAlpha = 0.5;
  if (pen.size >= SMALLEST_PATTERNED_CELL) pen.ink('board', mortar, 6);
}

/** Draws a tile that has no sprite. Where there are several kinds, each wears its number. */
export function drawTile(pen: Pen, { solid, index }: TileKind, kinds: number): void {
  const color = colorOf(index);
  pen.ink(color, solid ? solidTile : floorTile, 18);
  if (solid) pen.ink(color, solidTile);
  if (kinds > 1) pen.text(solid ? 'board' : color, index + 1, 50);
}

/** Draws one end of a portal. Where there are several pairs, each wears its number. */
export function drawPortal(pen: Pen, pair: number, pairs: number): void {
  const color = colorOf(pair);
  pen.plate(square);
  pen.ink(color, 'M-33-33H33V33H-33Z', 34);
  pen.disc('board', 0, 0, 38);
  if (pairs > 1) pen.text(color, pair + 1, 56);
  else pen.ink(color, 'M0 0A6 6 0 0 1 12 0A14 14 0 0 1-16 0A22 22 0 0 1 28 0Q28 20 10 38', 8);
}
