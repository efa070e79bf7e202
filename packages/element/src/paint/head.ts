import type { Cell, GameView, Segment } from '@snake/core';
import { bodyColor, type ColorName } from '../theme/colors.js';
import type { Figure } from './figure.js';
import { steps, type Pen } from './pen.js';
import { crossedEyes, markings, openEyes } from './pictures.js';
import type { Sprite } from './sprites.js';
import { swing, trackPoint, turnBetween } from './track.js';

/** Where a head is drawn. */
export interface Pose extends Cell {
  /** Its heading, in radians clockwise from the right. */
  readonly angle: number;
  /** The cell that it must stay inside, while it crosses an edge or a portal. */
  readonly inside?: Cell;
}

function poseIn(segment: Segment, along: number, turn: number, inside?: Cell): Pose {
  const [dx, dy] = steps[segment.direction];
  const [x, y, angle] = trackPoint(along, turn);
  return {
    x: segment.x + (x * dx - y * dy) / 100,
    y: segment.y + (x * dy + y * dx) / 100,
    angle: angle + Math.atan2(dy, dx),
    inside,
  };
}

/**
 * One pose, or two while the head crosses an edge or a portal. `lunge` is how far a dead snake's
 * head is pushed towards what it hit.
 */
export function posesOf({ snake, progress }: Figure, round: boolean, lunge: number): Pose[] {
  const head = { ...snake.head, direction: snake.direction };
  const neck = snake.segment(1);
  if (progress === 1 || !neck) return [poseIn(head, 0.5 + lunge, 0)];
  const [dx, dy] = steps[head.direction];
  const jumps = neck.x + dx !== head.x || neck.y + dy !== head.y;
  const leaving = poseIn(
    round ? neck : { ...neck, direction: head.direction },
    progress + 0.5,
    round ? turnBetween(neck.direction, head.direction) * swing(progress) : 0,
    jumps ? neck : undefined,
  );
  return jumps ? [leaving, poseIn(head, progress - 0.5, 0, head)] : [leaving];
}

/** Runs `draw` with the pen at a pose, upright. */
export function atPose(pen: Pen, pose: Pose, { girth }: Figure, draw: () => void): void {
  const drawThere = () => {
    pen.moveTo(pose);
    pen.context.scale(girth ** 0.5, girth ** 0.5);
    draw();
  };
  if (pose.inside) pen.within(pose.inside, drawThere);
  else drawThere();
}

export const headColor = (player: number): ColorName => (player ? bodyColor(player) : 'head');

/** How far the mouth is open: it opens on the way to a food, and shuts on it. */
export function gapeOf({ snake, progress }: Figure, game: GameView, eating: boolean): number {
  const ahead = game.neighbor(snake.head, snake.direction);
  const hungry = snake.alive && ahead && game.cellAt(ahead.x, ahead.y) === 'food';
  return Math.max(hungry ? progress : 0, eating ? 1 - progress ** 3 : 0);
}

/** Draws a head at the pen. Its eyes follow `target`. */
export function drawHead(
  pen: Pen,
  figure: Figure,
  pose: Pose,
  gape: number,
  target?: Cell,
  sprite?: Sprite,
): void {
  const { context, theme } = pen;
  const { player, snake } = figure;
  const color = headColor(player);
  const block = theme.piece === 'block' && !sprite;
  if (block) pen.block(color);
  if (typeof sprite !== 'string') context.rotate(pose.angle);
  if (sprite) {
    // An image that heads left is mirrored, not stood on its head.
    if (typeof sprite !== 'string' && snake.direction === 'left') context.scale(1, -1);
    pen.sprite(sprite);
    if (snake.alive) return;
  } else if (block) {
    context.scale(0.75, 0.75);
    if (theme.plain && snake.alive) {
      pen.picture(markings[player] ?? []);
      return;
    }
    context.translate(20, 0);
  } else {
    pen.path(color, 'M-28-14A25 25 0 0 1 13-40C58-36 58 36 13 40A25 25 0 0 1-28 14Q-48 0-28-14');
    if (gape) {
      context.beginPath();
      context.ellipse(31, 0, 14 * gape, 22 * gape, 0, 0, 7);
      pen.use('pupil');
      context.fill();
    } else pen.path('pupil', 'M33-9h2M33 9h2', 5);
  }

  pen.picture(snake.alive ? openEyes : crossedEyes);
  if (!snake.alive) return;
  const gaze = target ? Math.atan2(target.y - pose.y, target.x - pose.x) - pose.angle : 0;
  for (const y of [-25, 25]) pen.disc('pupil', 6 * Math.cos(gaze) - 5, 6 * Math.sin(gaze) + y, 10);
}
