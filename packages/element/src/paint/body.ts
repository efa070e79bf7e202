import { bodyColor, type ColorName } from '../theme/colors.js';
import type { Figure } from './figure.js';
import { steps, type Pen } from './pen.js';
import { markings } from './pictures.js';
import type { Sprite } from './sprites.js';
import { swing, trackPoint, turnBetween } from './track.js';

/** The length over which a tail narrows, in cells. */
const TAPER = 2.5;

/** How many of a snake's last segments that reaches into. */
export const TAPERED_SEGMENTS = 3;

/** How far the body is drawn past a cell's edges, so that its shadow meets the next cell's. */
const OVERRUN = 0.2;

/** Draws segment `index` of a snake in its cell. The head is drawn apart, over the body. */
export function drawBody(pen: Pen, figure: Figure, index: number, sprite?: Sprite): void {
  const { snake, player, progress, girth } = figure;
  const { theme, colors } = pen;
  const segment = snake.segment(index);
  const gone = index === snake.length ? progress : 0;
  const inPieces = theme.piece ?? sprite;
  if (!segment || gone === 1 || (inPieces && !index)) return;

  const exit = (snake.segment(index - 1) ?? segment).direction;
  const turn = turnBetween(segment.direction, exit);
  let color = bodyColor(player);
  if (!player && turn && theme.plain) color = 'bend';
  if (!player && index >= figure.startLength && colors.growth !== colors.body) color = 'growth';

  pen.within(segment, () => {
    if (inPieces) {
      // The piece that the tail is leaving goes out through the edge ahead: a block slides, and
      // anything else shrinks.
      const [dx, dy] = steps[exit];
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
      drawBand(pen, figure, index, index === 1 ? turn * swing(progress) : turn, color);
    }
    drawMarking(pen, player);
  });
}

export function drawMarking(pen: Pen, player: number): void {
  if (player) pen.ink(pen.theme.glow ? 'eye' : 'board', markings[player], 14);
}

function drawBead(pen: Pen, color: ColorName): void {
  pen.disc(color, 0, 0, 48);
  pen.ink('shine', 'M-32-4Q-28-28-4-32', 9);
}

/** Draws a cell's stretch of the continuous body, and leaves the pen where its marking goes. */
function drawBand(pen: Pen, figure: Figure, index: number, turn: number, color: ColorName): void {
  const { context, size } = pen;
  const { glow } = pen.theme;
  const { snake, progress, girth } = figure;
  // Where the two ends of the snake are, along this cell's track.
  const head = index - 0.5 + progress;
  const tip = index + 0.3 - snake.length + (snake.segment(snake.length) ? progress : 1);
  const from = Math.max(tip, -OVERRUN);
  const to = Math.max(from, Math.min(head, 1 + OVERRUN));
  if (head < 0 && tip < 0) return;

  // A margin of whole pixels keeps the straight edges sharp.
  const full = girth * (50 - (100 * Math.floor(size * (glow ? 0.23 : 0.16))) / size);
  const halfWidth = (along: number) =>
    full * (1 - 0.6 * Math.max(0, 1 - (along - tip) / Math.min(TAPER, head - tip)) ** 2);
  const slices = turn ? 12 : index >= snake.length - TAPERED_SEGMENTS ? 4 : 1;

  // Round the back end, up the left side, round the front end and down the right side.
  context.beginPath();
  for (const side of [1, -1])
    for (let slice = 0; slice < slices; slice++) {
      const along =
        side > 0 ? from + ((to - from) * slice) / slices : to - ((to - from) * slice) / slices;
      const [x, y, angle] = trackPoint(along, turn);
      const radius = halfWidth(along);
      const outwards = angle - (side * Math.PI) / 2;
      if (slice) context.lineTo(x + radius * Math.cos(outwards), y + radius * Math.sin(outwards));
      else context.arc(x, y, radius, outwards - Math.PI, outwards);
    }
  context.closePath();
  pen.cast(color);
  pen.ink(color, '', glow ? 12 : 0);
  pen.cast();
  if (glow) {
    // A lit tube: a bright outline round a dim inside.
    context.globalAlpha = 0.2;
    pen.ink(color);
    context.globalAlpha = 1;
  }

  if (!figure.player) return;
  const [x, y, angle] = trackPoint(0.5, turn);
  context.translate(x, y);
  context.rotate(angle);
  pen.scale(head > 0.5 && tip < 0.5 ? (Math.min(1, 0.5 - tip) * halfWidth(0.5)) / 37 : 0);
}
