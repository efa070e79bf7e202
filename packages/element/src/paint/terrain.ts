import type { GameView } from '@snake/core';
import type { ColorName } from '../theme/colors.js';
import { createPattern } from './patterns.js';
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

/** The bare board, two cells square. On an image, that is only its chequer. */
export const floorOf = ({ size, colors, isOnImage }: Pen): CanvasPattern =>
  createPattern(2 * size, (context) => {
    context.fillStyle = colors.board;
    if (!isOnImage) context.fillRect(0, 0, 2 * size, 2 * size);
    if (size < SMALLEST_PATTERNED_CELL) return;
    context.fillStyle = colors.checker;
    context.fillRect(size, 0, size, size);
    context.fillRect(0, size, size, size);
  });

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
