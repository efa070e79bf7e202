import type { Cell } from '@snake/core';
import type { ColorName } from '../theme/colors.js';
import type { Pen } from './pen.js';
import { wall } from './pictures.js';

/** On cells smaller than this, a chequer is only noise. */
const SMALLEST_CHECKER = 4;

const portalColors: ColorName[] = ['portal', 'berry', 'bonus'];

export const isChecked = ({ size, colors }: Pen, x: number, y: number) =>
  size >= SMALLEST_CHECKER && (x + y) % 2 === 1 && colors.checker !== colors.board;

/** Wipes a rectangle of cells to a colour, which may be translucent. It needs the pen untransformed. */
export function wipe(pen: Pen, color: ColorName, { x, y }: Cell, cols = 1, rows = 1): void {
  const { context, size } = pen;
  pen.use(color);
  context.clearRect(x * size, y * size, cols * size, rows * size);
  context.fillRect(x * size, y * size, cols * size, rows * size);
}

export function drawWall(pen: Pen): void {
  if (pen.theme.piece === 'block' || pen.size < SMALLEST_CHECKER) pen.block('wall');
  else pen.picture(wall);
}

/** Draws one end of a portal. Where there are several pairs, each wears its number. */
export function drawPortal(pen: Pen, pair: number, pairs: number): void {
  const color = portalColors[pair % portalColors.length] ?? 'portal';
  pen.path(color, 'M-36-36H36V36H-36Z', 28);
  pen.disc('board', 0, 0, 38);
  if (pairs > 1) pen.text(color, pair + 1, 56);
  else pen.path(color, 'M0 0A6 6 0 0 1 12 0A14 14 0 0 1-16 0A22 22 0 0 1 28 0Q28 20 10 38', 8);
}
