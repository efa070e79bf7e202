import { bodyColor } from '../theme/colors.js';
import { SMALLEST_SHAPED_CELL } from './pen.js';
import { blockEyes, circle, crosses, face, fangs, mouth, tongue } from './pictures.js';
import type { Scene } from './scene.js';
import { drawStub, endPosesOf } from './skin.js';
import type { SnakeShape } from './snake-shape.js';
import { across, poseIn, swing, type Pose } from './track.js';

/**
 * One pose, or two while the head crosses an edge or a portal. `lunge` is how far a head at rest
 * is pushed towards what it hit.
 */
export function headPosesOf({ pen }: Scene, shape: SnakeShape, lunge = 0): Pose[] {
  if (shape.outfit.isSkin) return endPosesOf(shape, 1);
  const { snake, progress } = shape;
  const neck = progress < 1 && shape.linkAt(1);
  if (!neck) return [poseIn(snake.head, snake.direction, 0.5 + lunge)];
  const pose = pen.theme.piece
    ? poseIn(neck, neck.exit, progress + 0.5)
    : poseIn(neck, neck.entry, progress + 0.5, neck.turn * swing(progress));
  return across(pose, neck, snake.head, neck.exit);
}

/** Draws a head at the pen's origin. */
export function drawHead({ pen, game, stale }: Scene, shape: SnakeShape, pose: Pose): void {
  const { context, theme } = pen;
  const { snake, livery, progress, girth, outfit } = shape;
  const sprite = outfit.head;
  const color = livery ? bodyColor(livery) : 'head';
  if (outfit.isSkin && snake.length > 1) {
    context.globalAlpha = shape.alphaOf(1);
    drawStub(pen, outfit.body, pose.angle, -1);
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
    // The tongue flicks for one move in every so many.
    const flick = game.tick % 16 === 5 + 3 * snake.player && 4 * progress * (1 - progress);
    if (flick) {
      stale.markAround(pose, 1);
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
    } else pen.pair('pupil', 35, 9, 3);
  }

  pen.pair('eye', -6, 25, 18);
  if (snake.alive) {
    // The eyes follow a lone food, and otherwise look ahead.
    const food = game.food.length === 1 && game.food[0];
    const gaze = food ? Math.atan2(food.y - pose.y, food.x - pose.x) - pose.angle : 0;
    context.translate(6 * Math.cos(gaze), 6 * Math.sin(gaze));
    pen.pair('pupil', -6, 25, 10);
  } else pen.ink('pupil', crosses, 7);
}
