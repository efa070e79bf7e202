import type { Cell } from '@snake/core';
import { bodyColor, type ColorName } from '../theme/colors.js';
import { LOST_LIFE_AGE, type Effect } from './effects.js';
import { cross } from './pictures.js';
import type { Scene } from './scene.js';

/** How far from its centre a burst or a ring draws, in cells. */
const REACH = 1.2;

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

/** Draws what is left of a body that lost a life, a cross where it did, and a ring round its new head. */
export function drawLostLife(scene: Scene, { event, remains, burst, age }: Effect): void {
  const { pen, game, stale } = scene;
  const shape = event.type === 'respawn' && scene.shapes[event.player];
  if (!shape || !remains || !burst) return;
  const { context } = pen;
  const color = bodyColor(shape.livery);
  const strength = 1 - (age / LOST_LIFE_AGE) ** 4;
  const outline = (point: Cell, ink: ColorName, path?: string) => {
    stale.markAround(point, REACH);
    pen.moveTo(point);
    if (!path) {
      context.beginPath();
      context.arc(0, 0, 100 - 20 * Math.min(age, 1), 0, 7);
    }
    pen.ink('board', path, 30);
    pen.ink(ink, path, 16);
  };

  for (const head of shape.heads)
    pen.at(head, () => {
      context.globalAlpha = 0.4 * strength;
      for (const cell of remains) {
        stale.mark(cell);
        pen.moveTo(cell);
        if (game.cellAt(cell.x, cell.y) === 'empty') pen.disc(color, 0, 0, 42 - 8 * age);
      }
      context.globalAlpha = strength;
      outline(burst, 'food', cross);
      outline(head, color);
    });
}
