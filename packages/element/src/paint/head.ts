import type { GameView } from '@snake/core';
import { bodyColor } from '../theme/colors.js';
import type { Frame } from './frame.js';
import { SMALLEST_SHAPED_CELL, steps } from './pen.js';
import {
  blockEyes,
  circle,
  crosses,
  eyes,
  face,
  fangs,
  mouth,
  nostrils,
  tongue,
} from './pictures.js';
import { across, poseIn, type Pose } from './pose.js';
import { drawStub, endPosesOf, skinOf } from './skin.js';
import type { SnakeShape } from './snake-shape.js';
import { swing, turnBetween } from './track.js';

/**
 * One pose, or two while the head crosses an edge or a portal. `lunge` is how far a head at rest
 * is pushed towards what it hit.
 */
export function posesOf(frame: Frame, shape: SnakeShape, lunge = 0): Pose[] {
  if (skinOf(frame, shape)) return endPosesOf(shape, 1);
  const { snake, progress } = shape;
  const round = !frame.pen.theme.piece;
  const { head, direction } = snake;
  const neck = progress < 1 && snake.segment(1);
  if (!neck) return [poseIn(head, direction, 0.5 + lunge, 0)];
  const { dx, dy } = steps[direction];
  // A snake that has waited may go back the way it came, which is no bend.
  const entry = round && turnBetween(neck.direction, direction) ? neck.direction : direction;
  const turn = turnBetween(entry, direction) * swing(progress);
  return across(poseIn(neck, entry, progress + 0.5, turn), neck, head, dx, dy);
}

/** How far a crash pushes the head, by the crash's age. */
export const lungeAt = (age: number) => 3 * age * (1 - age) ** 4;

/** How far the tongue is out, from 0 to 1. It flicks for one move in every so many. */
export const flickOf = ({ progress, snake }: SnakeShape, { tick }: GameView) =>
  tick % 16 === 5 + 3 * snake.player ? 4 * progress * (1 - progress) : 0;

export function drawHead(frame: Frame, shape: SnakeShape, pose: Pose): void {
  const draw = () => drawFace(frame, shape, pose);
  if (pose.inside) frame.pen.at(pose, pose.inside, draw);
  else {
    // This runs on every frame, so it is spared saving and restoring the context.
    frame.pen.moveTo(pose);
    draw();
  }
}

function drawFace(frame: Frame, shape: SnakeShape, pose: Pose): void {
  const { pen, game, artwork } = frame;
  const { context, theme } = pen;
  const { snake, livery, progress, girth } = shape;
  const sprite = livery ? undefined : artwork.head;
  const color = livery ? bodyColor(livery) : 'head';
  const skin = skinOf(frame, shape);
  if (skin && snake.length > 1) {
    context.globalAlpha = shape.alphaOf(1);
    drawStub(pen, skin.body, pose.angle, -1);
    context.globalAlpha = 1;
  }
  if (girth < 1) pen.scale(Math.sqrt(girth));

  if (sprite) {
    context.save();
    // An emoji stays upright. An image turns, and is mirrored rather than stood on its head.
    if (typeof sprite !== 'string') {
      context.rotate(pose.angle);
      if (Math.cos(pose.angle) < -0.5) context.scale(1, -1);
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
    if (theme.piece) pen.plate(circle);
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
