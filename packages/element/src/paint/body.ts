import { directions, type Direction } from '@snake/core';
import { bodyColor, type ColorName } from '../theme/colors.js';
import { halfWidth, TAPERED_SEGMENTS, trace, type Band } from './band.js';
import type { Frame } from './frame.js';
import { steps, type Pen } from './pen.js';
import { circle, markings } from './pictures.js';
import { HOLLOW_ALPHA, type SnakeShape } from './snake-shape.js';
import { swing, trackPoint, turnBetween } from './track.js';

/** Draws segment `index` of a snake in its cell. The head is drawn apart, over the body. */
export function drawBody({ pen, game, artwork }: Frame, shape: SnakeShape, index: number): void {
  const { snake, livery, progress, girth } = shape;
  const { theme, colors } = pen;
  const sprite = livery ? undefined : artwork.body;
  const segment = snake.segment(index);
  const gone = index === snake.length ? progress : 0;
  const inPieces = theme.piece ?? sprite;
  // A continuous body reaches the head's cell half-way through the move.
  if (!segment || gone === 1 || (!index && (inPieces || progress < 0.5))) return;

  const exit = (snake.segment(index - 1) ?? segment).direction;
  const turn = turnBetween(segment.direction, exit);
  let color = bodyColor(livery);
  if (!livery && turn && theme.plain) color = 'bend';
  if (!livery && index >= game.options.length && colors.growth !== colors.body) color = 'growth';

  const isMoving = inPieces ? gone : isGliding(shape, index);
  const key = isMoving ? undefined : keyOf(shape, index, segment.direction, exit, color);

  pen.cached(segment, key, (pen) => {
    if (shape.isHollow(index)) pen.context.globalAlpha = HOLLOW_ALPHA;
    if (inPieces) {
      // The piece that the tail is leaving goes out through the edge ahead: a block slides, and
      // anything else shrinks.
      const { dx, dy } = steps[exit];
      const slides = theme.piece === 'block' && !sprite;
      const shift = (slides ? 100 : 50) * gone;
      pen.context.translate(shift * dx, shift * dy);
      pen.scale(slides ? girth : girth - gone);
      if (sprite) pen.sprite(sprite);
      else if (slides) pen.block(color);
      else drawBead(pen, color);
      pen.face(exit);
    } else {
      pen.face(segment.direction);
      const doublesBack = !turn && exit !== segment.direction;
      drawBand(pen, shape, index, index === 1 ? turn * swing(progress) : turn, color, doublesBack);
    }
    drawMarking(pen, livery);
  });
}

/** Whether a stretch of the continuous body is so near an end that its shape changes as the snake glides. */
const isGliding = ({ progress, snake }: SnakeShape, index: number) =>
  progress < 1 && (index < 2 || snake.length - index <= TAPERED_SEGMENTS);

/** A number for all that decides the picture of a segment that is not gliding. */
function keyOf(
  shape: SnakeShape,
  index: number,
  entry: Direction,
  exit: Direction,
  color: ColorName,
): number {
  const { snake, girth } = shape;
  const digits = [
    shape.livery,
    color === 'growth' ? 1 : 0,
    girth < 1 ? 1 : 0,
    directions.indexOf(entry),
    directions.indexOf(exit),
    Math.min(index, TAPERED_SEGMENTS + 1),
    Math.min(snake.length - index, TAPERED_SEGMENTS + 1),
    +shape.isHollow(index - 1) + 2 * +shape.isHollow(index) + 4 * +shape.isHollow(index + 1),
  ];
  return digits.reduce((key, digit) => 8 * key + digit);
}

function drawMarking(pen: Pen, livery: number): void {
  if (livery) pen.ink(pen.theme.glow ? 'eye' : 'board', markings[livery], 14);
}

function drawBead(pen: Pen, color: ColorName): void {
  pen.plate(circle);
  pen.disc(color, 0, 0, 48);
  pen.ink('shine', 'M-32-4Q-28-28-4-32', 9);
}

/** Draws a cell's stretch of the continuous body, and leaves the pen where its marking goes. */
function drawBand(
  pen: Pen,
  shape: SnakeShape,
  index: number,
  turn: number,
  color: ColorName,
  doublesBack: boolean,
): void {
  const { context, size } = pen;
  const { glow } = pen.theme;
  const { snake, progress, girth } = shape;
  const behind = snake.length - index;
  const meetsHollow = (next: number) => shape.isHollow(next) && !shape.isHollow(index);
  const band: Band = {
    head: index - 0.5 + progress,
    tip: 0.3 - behind + shape.tailProgress,
    // A margin of whole pixels keeps the straight edges sharp.
    full: girth * (50 - (100 * Math.floor(size * (glow ? 0.23 : 0.16))) / size),
    turn,
    stopsBehind: meetsHollow(index + 1),
    stopsAhead: meetsHollow(index - 1) || doublesBack,
  };

  context.beginPath();
  trace(context, band, turn ? 12 : behind <= TAPERED_SEGMENTS ? 4 : 1);
  if (pen.isOnImage) {
    pen.ink('board', undefined, glow ? 28 : 16);
    pen.ink('board');
  }
  pen.cast(color);
  pen.ink(color, undefined, glow ? 12 : 0);
  pen.cast();
  if (glow) {
    // A lit tube: a bright outline round a dim inside.
    const { globalAlpha } = context;
    context.globalAlpha *= 0.2;
    pen.ink(color);
    context.globalAlpha = globalAlpha;
  }

  if (!shape.livery) return;
  const { head, tip } = band;
  const { x, y, angle } = trackPoint(0.5, turn);
  context.translate(x, y);
  context.rotate(angle);
  pen.scale(head > 0.5 && tip < 0.5 ? (Math.min(1, 0.5 - tip) * halfWidth(band, 0.5)) / 37 : 0);
}
