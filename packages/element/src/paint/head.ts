import type { Cell, Direction, GameView } from '@snake/core';
import { bodyColor } from '../theme/colors.js';
import type { Frame } from './frame.js';
import { SMALLEST_SHAPED_CELL, steps } from './pen.js';
import { blockEyes, crosses, eyes, face, fangs, mouth, nostrils, tongue } from './pictures.js';
import type { SnakeShape } from './snake-shape.js';
import { swing, trackPoint, turnBetween } from './track.js';

/** Where a head is drawn. */
export interface Pose extends Cell {
  /** Its heading, in radians clockwise from the right. */
  readonly angle: number;
  /** The cell that it must stay inside, while it crosses an edge or a portal. */
  readonly inside?: Cell;
}

function poseIn(cell: Cell, entry: Direction, along: number, turn: number, inside?: Cell): Pose {
  const { dx, dy } = steps[entry];
  const point = trackPoint(along, turn);
  return {
    x: cell.x + (point.x * dx - point.y * dy) / 100,
    y: cell.y + (point.x * dy + point.y * dx) / 100,
    angle: Math.atan2(dy, dx) + point.angle,
    inside,
  };
}

/**
 * One pose, or two while the head crosses an edge or a portal. `lunge` is how far a head at rest
 * is pushed towards what it hit.
 */
export function posesOf({ snake, progress }: SnakeShape, round: boolean, lunge = 0): Pose[] {
  const { head, direction } = snake;
  const neck = progress < 1 && snake.segment(1);
  if (!neck) return [poseIn(head, direction, 0.5 + lunge, 0)];
  const { dx, dy } = steps[direction];
  // A snake that has waited may go back the way it came, which is no bend.
  const entry = round && turnBetween(neck.direction, direction) ? neck.direction : direction;
  const turn = turnBetween(entry, direction) * swing(progress);
  return neck.x + dx === head.x && neck.y + dy === head.y
    ? [poseIn(neck, entry, progress + 0.5, turn)]
    : [
        poseIn(neck, entry, progress + 0.5, turn, neck),
        poseIn(head, direction, progress - 0.5, 0, head),
      ];
}

/** How far a crash pushes the head, by the crash's age. */
export const lungeAt = (age: number) => 3 * age * (1 - age) ** 4;

/** How far the tongue is out, from 0 to 1. It flicks for one move in every so many. */
export const flickOf = ({ progress, snake }: SnakeShape, { tick }: GameView) =>
  tick % 16 === 5 + 3 * snake.player ? 4 * progress * (1 - progress) : 0;

export function drawHead(frame: Frame, shape: SnakeShape, pose: Pose): void {
  const draw = () => drawFace(frame, shape, pose);
  if (pose.inside) frame.pen.within(pose.inside, draw);
  else draw();
}

function drawFace({ pen, game, artwork }: Frame, shape: SnakeShape, pose: Pose): void {
  const { context, theme } = pen;
  const { snake, livery, progress, girth } = shape;
  const sprite = livery ? undefined : artwork.head;
  const color = livery ? bodyColor(livery) : 'head';
  pen.moveTo(pose, Math.sqrt(girth));

  if (sprite) {
    context.save();
    // An emoji stays upright. An image turns, and is mirrored rather than stood on its head.
    if (typeof sprite !== 'string') {
      context.rotate(pose.angle);
      if (snake.direction === 'left') context.scale(1, -1);
    }
    pen.sprite(sprite);
    context.restore();
    if (snake.alive) return;
  } else if (theme.piece === 'block') {
    pen.block(color);
    context.rotate(pose.angle);
    if (pen.size >= SMALLEST_SHAPED_CELL)
      pen.ink('board', snake.alive ? blockEyes : crosses, snake.alive ? 24 : 9);
    return;
  } else {
    context.rotate(pose.angle);
    const flick = flickOf(shape, game);
    if (flick) {
      context.translate(48 * flick, 0);
      pen.ink('food', tongue, 8);
      context.translate(-48 * flick, 0);
    }
    pen.ink(color, face);
    // The mouth opens on the way to a food, and shuts on it.
    const ahead = game.neighbor(snake.head, snake.direction);
    const hungry = snake.alive && ahead && game.cellAt(ahead.x, ahead.y) === 'food';
    const gape = Math.max(hungry ? progress : 0, shape.bite ? 1 - progress ** 3 : 0);
    if (gape) {
      context.save();
      context.translate(16, 0);
      pen.scale(gape);
      pen.ink('pupil', mouth);
      pen.ink('eye', fangs);
      context.restore();
    } else pen.ink('pupil', nostrils, 5);
  }

  pen.ink('eye', eyes, 36);
  if (snake.alive) {
    // The eyes follow a lone food, and otherwise look ahead.
    const food = game.food.length === 1 && game.food[0];
    const gaze = food ? Math.atan2(food.y - pose.y, food.x - pose.x) - pose.angle : 0;
    context.translate(6 * Math.cos(gaze), 6 * Math.sin(gaze));
    pen.ink('pupil', eyes, 20);
  } else pen.ink('pupil', crosses, 7);
}
