// A snake of images that join. The body's lie still in their cells. The head's and the tail's glide,
// each with one edge square to the track, and the body is cut off at that edge.
import type { Pen } from './pen.js';
import { bar } from './pictures.js';
import type { Link, SnakeShape } from './snake-shape.js';
import type { ReadySprite } from './sprites.js';
import { across, poseIn, type Pose } from './track.js';

/** With no image for a bend, the body's is fanned round it in this many slices. */
const SLICES = 8;

/** Draws the stretch of the body that lies in a segment's cell. */
export function drawSkin(pen: Pen, shape: SnakeShape, link: Link): void {
  const { body, bend } = shape.outfit;
  const { entry, turn } = link;
  const index = shape.indexOf(link);
  const behind = shape.snake.length - index;
  const from = behind > 1 ? 0 : shape.tailProgress;
  const to = index === 1 ? shape.progress : 1;
  if (!index || !behind || from === 1) return;
  const alpha = shape.alphaOf(index);
  const sprite = (turn && bend) || body;

  const draw = (pen: Pen) => {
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
  };
  pen.within(link, draw, to - from < 1 ? undefined : `${entry} ${turn} ${alpha}`);
}

/**
 * Where the head or the tail is: one pose, or two while it crosses an edge or a portal. `side` is 1
 * for the head, which lies ahead of its joint with the body, and -1 for the tail.
 */
export function endPosesOf(shape: SnakeShape, side: 1 | -1): Pose[] {
  const along = side > 0 ? shape.progress : shape.tailProgress;
  const index = side > 0 ? 1 : shape.snake.length - 1;
  const joint = shape.linkAt(index);
  const next = shape.linkAt(index - side);
  if (!joint || !next || along === 1) {
    const rest = (side > 0 ? next : joint) as Link;
    return [poseIn(rest, rest.exit, 0.5)];
  }
  const { x, y, angle } = poseIn(joint, joint.entry, along, joint.turn);
  const pose = { x: x + (side * Math.cos(angle)) / 2, y: y + (side * Math.sin(angle)) / 2, angle };
  return across(pose, joint, next, side > 0 ? joint.exit : joint.entry, side);
}

/** Draws a tail at the pen's origin. */
export function drawTail(pen: Pen, shape: SnakeShape, { angle }: Pose): void {
  const { body, tail = body } = shape.outfit;
  pen.context.globalAlpha = shape.alphaOf(shape.snake.length - 1);
  if (typeof tail === 'string') {
    drawStub(pen, body, angle, 1);
    pen.sprite(tail);
  } else {
    pen.context.rotate(angle);
    drawPiece(pen, tail);
  }
}

/** Carries the body on to the middle of a head or a tail, which may be round. It lies to one `side`. */
export function drawStub(
  pen: Pen,
  body: ReadySprite | undefined,
  angle: number,
  side: 1 | -1,
): void {
  if (typeof body === 'string') return;
  pen.context.save();
  pen.context.rotate(angle);
  cutOff(pen, 0.5, 0, -side);
  drawPiece(pen, body);
  pen.context.restore();
}

/** Keeps what is drawn next from one `side` of a point on the track, but for a pixel that hides the seam. */
function cutOff(pen: Pen, along: number, turn: number, side: number): void {
  const { context, size } = pen;
  context.save();
  pen.follow(along, turn);
  context.beginPath();
  context.rect((side * 100) / size, -200, side * -200, 400);
  context.restore();
  context.clip();
}

/** Draws a right turn from a straight image. */
function drawFan(pen: Pen, body?: ReadySprite): void {
  const { context } = pen;
  for (let slice = 0; slice < SLICES; slice++) {
    const along = (slice + 0.5) / SLICES;
    context.save();
    cutOff(pen, slice / SLICES, 1, -1);
    cutOff(pen, (slice + 1) / SLICES, 1, 1);
    pen.follow(along, 1);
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
