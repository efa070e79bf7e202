import { directions } from '@snake/core';
import { bodyColor, type ColorName } from '../theme/colors.js';
import { halfWidth, TAPERED_SEGMENTS, trace, type Band } from './band.js';
import type { Pen } from './pen.js';
import { circle, markings } from './pictures.js';
import type { Scene } from './scene.js';
import { HOLLOW_ALPHA, type Link, type SnakeShape } from './snake-shape.js';
import { steps, swing } from './track.js';

/** Draws a segment of a snake in its cell. The head is drawn apart, over the body. */
export function drawBody({ pen, game }: Scene, shape: SnakeShape, link: Link): void {
  const { livery, progress, girth } = shape;
  const { theme, colors } = pen;
  const sprite = shape.outfit.body;
  const index = shape.indexOf(link);
  const behind = shape.snake.length - index;
  const gone = behind ? 0 : progress;
  const inPieces = theme.piece ?? sprite;
  // A continuous body reaches the head's cell half-way through the move.
  if (gone === 1 || (!index && (inPieces || progress < 0.5))) return;

  let color = bodyColor(livery);
  if (!livery && link.turn && theme.plain) color = 'bend';
  if (!livery && colors.growth !== colors.body && index >= game.options.length) color = 'growth';

  const draw = (pen: Pen) => {
    if (link.isHollow) pen.context.globalAlpha = HOLLOW_ALPHA;
    if (inPieces) {
      // The piece that the tail is leaving goes out through the edge ahead: a block slides, and
      // anything else shrinks.
      const { dx, dy } = steps[link.exit];
      const slides = theme.piece === 'block' && !sprite;
      const shift = (slides ? 100 : 50) * gone;
      pen.context.translate(shift * dx, shift * dy);
      pen.scale(slides ? girth : girth - gone);
      if (sprite) pen.sprite(sprite);
      else if (slides) pen.block(color);
      else drawBead(pen, color);
      pen.face(link.exit);
    } else drawBand(pen, shape, link, color);
    if (livery) pen.ink(theme.glow ? 'eye' : 'board', markings[livery], 14);
  };
  const isGliding = inPieces ? gone : progress < 1 && (index < 2 || behind <= TAPERED_SEGMENTS);
  pen.within(link, draw, isGliding ? undefined : keyOf(shape, link, color));
}

/** A number for all that decides the picture of a segment that is not gliding. */
function keyOf(shape: SnakeShape, link: Link, color: ColorName): number {
  const index = shape.indexOf(link);
  const digits = [
    shape.livery,
    color === 'growth' ? 1 : 0,
    shape.girth < 1 ? 1 : 0,
    directions.indexOf(link.direction),
    directions.indexOf(link.exit),
    Math.min(index, TAPERED_SEGMENTS + 1),
    Math.min(shape.snake.length - index, TAPERED_SEGMENTS + 1),
    +shape.isHollow(index - 1) + 2 * +link.isHollow + 4 * +shape.isHollow(index + 1),
  ];
  return digits.reduce((key, digit) => 8 * key + digit);
}

function drawBead(pen: Pen, color: ColorName): void {
  pen.plate(circle);
  pen.disc(color, 0, 0, 48);
  pen.ink('shine', 'M-32-4Q-28-28-4-32', 9);
}

/** Draws a cell's stretch of the continuous body, and leaves the pen where its marking goes. */
function drawBand(pen: Pen, shape: SnakeShape, link: Link, color: ColorName): void {
  const { context, size } = pen;
  const { glow } = pen.theme;
  const { snake, progress, girth } = shape;
  const index = shape.indexOf(link);
  const behind = snake.length - index;
  const turn = index === 1 ? link.turn * swing(progress) : link.turn;
  const band: Band = {
    head: index - 0.5 + progress,
    tip: 0.3 - behind + shape.tailProgress,
    // A margin of whole pixels keeps the straight edges sharp.
    full: girth * (50 - (100 * Math.floor(size * (glow ? 0.23 : 0.16))) / size),
    turn,
    stopsBehind: !link.isHollow && shape.isHollow(index + 1),
    stopsAhead: (!link.isHollow && shape.isHollow(index - 1)) || link.entry !== link.direction,
  };

  pen.face(link.direction);
  context.beginPath();
  // Enough slices to stay within a fifth of a pixel of the curve.
  const curvature = turn ? 1.5 : behind <= TAPERED_SEGMENTS ? 0.4 : 0;
  trace(context, band, Math.ceil(curvature * Math.sqrt(size)) || 1);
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
  pen.follow(0.5, turn);
  pen.scale(head > 0.5 && tip < 0.5 ? (Math.min(1, 0.5 - tip) * halfWidth(band, 0.5)) / 37 : 0);
}
