import type { Cell } from '@snake/core';
import type { ColorName } from '../theme/colors.js';
import { LOST_LIFE_AGE, type Effect, type Loss } from './effects.js';
import type { Pen } from './pen.js';
import { circleOf, cross } from './pictures.js';
import type { Scene } from './scene.js';

/** How far from its centre a burst or a ring draws, in cells. */
const REACH = 1.2;

const strengthAt = (age: number) => 1 - (age / LOST_LIFE_AGE) ** 4;

/** Draws the ring of crumbs that flies out from a bite, a crash or a lost life. */
export function drawBurst({ pen, stale, foodLooks }: Scene, { event, burst, age }: Effect): void {
  const color = event.type === 'eat' ? foodLooks.get(event.kind)?.picture[0][0] : 'bonus';
  if (!burst || !color || !age || age >= 1) return;
  stale.markAround(burst, REACH);
  pen.at(burst, () => {
    for (let crumb = 0; crumb < 8; crumb++) {
      pen.context.rotate(0.8);
      pen.disc(color, (1 - (1 - age) ** 3 * 0.6) * (crumb % 2 ? 110 : 85), 0, 14 * (1 - age));
    }
  });
}

/** Draws what is left in a cell of a body that lost a life. */
export function drawRemains({ pen }: Scene, cell: Cell, { color, fade = 0 }: Loss): void {
  const draw = (pen: Pen) => {
    pen.context.globalAlpha = 0.4 * strengthAt(fade);
    pen.disc(color, 0, 0, 42 - 8 * fade);
  };
  pen.within(cell, draw, `remains ${color} ${fade}`);
}

/** Draws a cross where a life was lost, and a ring round the new head. */
export function drawLostLife({ pen, stale, shapes }: Scene, { loss, burst, age }: Effect): void {
  if (!loss || !burst) return;
  const outline = (point: Cell, ink: ColorName, path: string) => {
    stale.markAround(point, REACH);
    pen.at(point, () => {
      pen.context.globalAlpha = strengthAt(age);
      pen.ink('board', path, 30);
      pen.ink(ink, path, 16);
    });
  };
  outline(burst, 'food', cross);
  for (const head of shapes[loss.snake]?.heads ?? [])
    outline(head, loss.color, circleOf(100 - 20 * Math.min(age, 1)));
}
