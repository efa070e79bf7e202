import type { Cell } from '@snake/core';
import type { ColorName } from '../theme/colors.js';
import type { Pen } from './pen.js';
import { floorTile, mortar, solidTile } from './pictures.js';

/** On cells smaller than this many pixels, a pattern is only noise. */
const SMALLEST_PATTERNED_CELL = 6;

const numberedColors: ColorName[] = ['portal', 'berry', 'bonus'];

/** Replaces a rectangle of cells with the bare board, or on a layer with nothing. The pen must not have been moved. */
export function wipe(pen: Pen, { x, y }: Cell, cols = 1, rows = 1): void {
  const { context, size, colors } = pen;
  if (pen.translucent || pen.isLayer)
    context.clearRect(x * size, y * size, cols * size, rows * size);
  if (pen.isLayer) return;
  context.fillStyle = colors.board;
  context.fillRect(x * size, y * size, cols * size, rows * size);
  if (size < SMALLEST_PATTERNED_CELL) return;
  context.fillStyle = colors.checker;
  for (let row = y; row < y + rows; row++)
    for (let col = x + ((x + row + 1) % 2); col < x + cols; col += 2)
      context.fillRect(col * size, row * size, size, size);
}

export function drawWall(pen: Pen): void {
  pen.block('wall', 0);
  pen.context.globalAlpha = 0.5;
  if (pen.size >= SMALLEST_PATTERNED_CELL) pen.ink('board', mortar, 6);
}

/** Draws a tile that has no sprite. Where there are several kinds, each wears its number. */
export function drawTile(pen: Pen, isSolid: boolean, kind: number, kinds: number): void {
  const color = numberedColors[kind % numberedColors.length] ?? 'portal';
  pen.ink(color, isSolid ? solidTile : floorTile, 18);
  if (isSolid) pen.ink(color, solidTile);
  if (kinds > 1) pen.text(isSolid ? 'board' : color, kind + 1, 50);
}

/** Draws one end of a portal. Where there are several pairs, each wears its number. */
export function drawPortal(pen: Pen, pair: number, pairs: number): void {
  const color = numberedColors[pair % numberedColors.length] ?? 'portal';
  pen.ink(color, 'M-33-33H33V33H-33Z', 34);
  pen.disc('board', 0, 0, 38);
  if (pairs > 1) pen.text(color, pair + 1, 56);
  else pen.ink(color, 'M0 0A6 6 0 0 1 12 0A14 14 0 0 1-16 0A22 22 0 0 1 28 0Q28 20 10 38', 8);
}
