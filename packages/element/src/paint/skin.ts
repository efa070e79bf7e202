// A snake of images that join. The body's lie still in their cells. The head's and the tail's glide,
// each with one edge square to the track, and the body is cut off at that edge.
import type { Frame } from './frame.js';
import { across, poseIn, type Pose } from './pose.js';
import { steps, type Pen } from './pen.js';
import { bar } from './pictures.js';
import type { SnakeShape } from './snake-shape.js';
import type { ReadySprite, Skin } from './sprites.js';
import { trackPoint, turnBetween } from './track.js';

/** With no image for a bend, the body's is fanned round it in this many slices. */
const SLICES = 8;

/** Only player 1 wears the page's sprites. */
export const skinOf = ({ artwork }: Frame, { livery }: SnakeShape): Skin | undefined =>
  livery ? undefined : artwork.skin;

/** Draws the stretch of the body that lies in the cell of segment `index`. */
export function drawSkin(pen: Pen, { body, bend }: Skin, shape: SnakeShape, index: number): void {
  const course = courseOf(shape, index);
  const from = index < shape.snake.length - 1 ? 0 : shape.tailProgress;
  const to = index === 1 ? shape.progress : 1;
  if (!course || !index || index === shape.snake.length || from === 1) return;
  const { segment, entry, turn } = course;
  const alpha = shape.alphaOf(index);
  const sprite = (turn && bend) || body;

  pen.cached(segment, to - from < 1 ? undefined : `${entry} ${turn} ${alpha}`, (pen) => {
    const { context } = pen;
    context.globalAlpha = alpha;
    if (typeof sprite === 'string') {
      pen.scale(1 - from);
      pen.sprite(sprite);
      return;
    }
    pen.face(entry);
    if (from) cutOff(pen, from, turn, -1);
    if (to < 1) cutOff(pen, to, turn, 1);
    // A left turn is a right turn in a mirror.
    context.scale(1, turn || 1);
    if (turn && !bend) drawFan(pen, sprite);
    else drawPiece(pen, sprite);
  });
}

/**
 * Where the head or the tail is: one pose, or two while it crosses an edge or a portal. `side` is 1
 * for the head, which lies ahead of its joint with the body, and -1 for the tail.
 */
export function endPosesOf(shape: SnakeShape, side: 1 | -1): Pose[] {
  const { snake } = shape;
  const along = side > 0 ? shape.progress : shape.tailProgress;
  const index = side > 0 ? 1 : snake.length - 1;
  const course = courseOf(shape, index);
  const next = snake.segment(index - side);
  if (!course || !next || along === 1) {
    const rest = courseOf(shape, side > 0 ? 0 : index);
    return rest ? [poseIn(rest.segment, rest.exit, 0.5, 0)] : [];
  }
  const { segment, entry, exit, turn } = course;
  const { x, y, angle } = poseIn(segment, entry, along, turn);
  const pose = { x: x + (side * Math.cos(angle)) / 2, y: y + (side * Math.sin(angle)) / 2, angle };
  const { dx, dy } = steps[side > 0 ? exit : entry];
  return across(pose, segment, next, side * dx, side * dy);
}

export function drawTail(
  pen: Pen,
  { body, tail = body }: Skin,
  shape: SnakeShape,
  pose: Pose,
): void {
  pen.at(pose, pose.inside, () => {
    pen.context.globalAlpha = shape.alphaOf(shape.snake.length - 1);
    if (typeof tail === 'string') {
      drawStub(pen, body, pose.angle, 1);
      pen.sprite(tail);
    } else {
      pen.context.rotate(pose.angle);
      drawPiece(pen, tail);
    }
  });
}

/** Carries the body on to the middle of a head or a tail, which may be round. It lies to one `side`. */
export function drawStub(pen: Pen, body: Skin['body'], angle: number, side: 1 | -1): void {
  if (typeof body === 'string') return;
  pen.context.save();
  pen.context.rotate(angle);
  cutOff(pen, 0.5, 0, -side);
  drawPiece(pen, body);
  pen.context.restore();
}

/** How a snake passes through the cell of a segment. */
function courseOf({ snake }: SnakeShape, index: number) {
  const segment = snake.segment(index);
  if (!segment) return undefined;
  const exit = (snake.segment(index - 1) ?? segment).direction;
  const turn = turnBetween(segment.direction, exit);
  // A snake that has waited may go back the way it came, which is no bend.
  return { segment, entry: turn ? segment.direction : exit, exit, turn };
}

/** Keeps what is drawn next from one `side` of a point on the track, but for a pixel that hides the seam. */
function cutOff({ context, size }: Pen, along: number, turn: number, side: number): void {
  const { x, y, angle } = trackPoint(along, turn);
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  context.beginPath();
  context.rect((side * 100) / size, -200, side * -200, 400);
  context.restore();
  context.clip();
}

/** Draws a right turn from a straight image. */
function drawFan(pen: Pen, body: Skin['body']): void {
  const { context } = pen;
  for (let slice = 0; slice < SLICES; slice++) {
    const along = (slice + 0.5) / SLICES;
    const { x, y, angle } = trackPoint(along, 1);
    context.save();
    cutOff(pen, slice / SLICES, 1, -1);
    cutOff(pen, (slice + 1) / SLICES, 1, 1);
    context.translate(x, y);
    context.rotate(angle);
    // The outside of the bend is this much longer than a cell.
    context.scale(Math.PI / 2, 1);
    context.translate(50 - 100 * along, 0);
    drawPiece(pen, body);
    context.restore();
  }
}

/** An image spans its cell from left to right, whatever its shape. A plain bar stands in for none. */
function drawPiece(pen: Pen, image?: ReadySprite): void {
  if (typeof image === 'object') {
    const height = 100 * Math.min(1, image.height / image.width);
    pen.context.drawImage(image, -50, -height / 2, 100, height);
  } else pen.ink('body', bar);
}
