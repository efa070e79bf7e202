import { bodyColor } from '../theme/colors.js';
import { LOST_LIFE_AGE, type Effect } from './effects.js';
import type { Frame } from './frame.js';
import { cross } from './pictures.js';
import type { Pose } from './pose.js';
import type { SnakeShape } from './snake-shape.js';

/** Draws what is left of a body that lost a life, a cross where it did, and a ring round its new head. */
export function drawLostLife(
  { pen, game }: Frame,
  { remains = [], burst, age }: Effect,
  { livery }: SnakeShape,
  head: Pose,
): void {
  const { context } = pen;
  const color = bodyColor(livery);
  const strength = 1 - (age / LOST_LIFE_AGE) ** 4;
  const outlined = (ink: typeof color, path?: string) => {
    pen.ink('board', path, 30);
    pen.ink(ink, path, 16);
  };

  context.globalAlpha = 0.4 * strength;
  for (const cell of remains) {
    pen.moveTo(cell);
    if (game.cellAt(cell.x, cell.y) === 'empty') pen.disc(color, 0, 0, 42 - 8 * age);
  }
  context.globalAlpha = strength;
  pen.moveTo(burst ?? head);
  outlined('food', cross);
  pen.moveTo(head);
  context.beginPath();
  context.arc(0, 0, 100 - 20 * Math.min(age, 1), 0, 7);
  outlined(color);
  context.globalAlpha = 1;
}
