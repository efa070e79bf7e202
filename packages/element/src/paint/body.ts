import type { Segment } from '@snake/core';
import { bodyColor, type ColorName } from '../theme/colors.js';
import type { Figure } from './figure.js';
import { steps, type Pen } from './pen.js';
import { markings } from './pictures.js';
import type { Sprite } from './sprites.js';
import { swing, trackPoint, turnBetween } from './track.js';

/** The number of cells over which a tail narrows. */
export const TAPER = 3;

/** How far the body is drawn past a cell's edges, so that its shadow meets the next cell's. */
const OVERRUN = 0.12;

/** Draws segment `index` of a snake in its cell. The head is drawn apart, over the body. */
export function drawBody(pen: Pen, figure: Figure, index: number, sprite?: Sprite): void {
  const { snake, player } = figure;
  const segment = snake.segment(index);
  if (!segment) return;
  const exit = (snake.segment(index - 1) ?? segment).direction;
  const turn = turnBetween(segment.direction, exit);
  let color = bodyColor(player);
  if (!player && turn && pen.theme.plain) color = 'bend';
  if (!player && index >= figure.startLength && pen.colors.growth !== pen.colors.body)
    color = 'growth';

  pen.within(segment, () => {
    if (!pen.theme.piece && !sprite) {
      drawBand(pen, figure, index, segment, turn, color);
    } else if (index) {
      // The piece that the tail is leaving is squeezed out through the edge ahead of it.
      const gone = index === snake.length ? figure.progress : 0;
      drawPiece(pen, figure, exit, gone, color, sprite);
    }
  });
}

function drawPiece(
  pen: Pen,
  { player, girth }: Figure,
  exit: Segment['direction'],
  gone: number,
  color: ColorName,
  sprite?: Sprite,
): void {
  const [dx, dy] = steps[exit];
  pen.context.transform(
    girth * (1 - gone * dx * dx),
    0,
    0,
    girth * (1 - gone * dy * dy),
    50 * gone * dx,
    50 * gone * dy,
  );
  if (sprite) pen.sprite(sprite);
  else if (pen.theme.piece === 'block') pen.block(color);
  else {
    pen.disc(color, 0, 0, 49);
    pen.disc('shine', 0, 0, 30);
    pen.disc(color, 0, 0, 22);
  }
  pen.context.transform(dx, dy, -dy, dx, 0, 0);
  pen.picture(markings[player] ?? []);
}

function drawBand(
  pen: Pen,
  figure: Figure,
  index: number,
  segment: Segment,
  turn: number,
  color: ColorName,
): void {
  const { context } = pen;
  const { snake, progress } = figure;
  // Where the two ends of the snake are, along this cell's track.
  const head = index - 0.5 + progress;
  const tip = index + 0.3 - snake.length + (snake.segment(snake.length) ? progress : 1);
  const from = Math.max(tip, -OVERRUN);
  const to = Math.min(head, 1 + OVERRUN);
  if (to < from && tip < 1) return;

  const bend = index === 1 ? turn * swing(progress) : turn;
  const full = pen.snap(figure.girth * (pen.theme.glow ? 31 : 37));
  const halfWidth = (along: number) =>
    full * (1 - 0.6 * Math.max(0, 1 - (along - tip) / Math.min(TAPER, head - tip)) ** 2);
  const slices = turn ? 12 : tip > -TAPER ? 3 : 1;

  const fill = (color: ColorName, widen: number) => {
    const [x, y, angle] = trackPoint(from, bend);
    context.beginPath();
    context.arc(x, y, halfWidth(from) + widen, angle + Math.PI / 2, angle - Math.PI / 2);
    // Up the left side, then back down the right.
    for (let slice = 1; slice <= 2 * slices; slice++) {
      const left = slice <= slices;
      const along =
        from + (Math.max(0, to - from) * (left ? slice : 2 * slices + 1 - slice)) / slices;
      const [x, y, angle] = trackPoint(along, bend);
      const offset = (halfWidth(along) + widen) * (left ? 1 : -1);
      context.lineTo(x + offset * Math.sin(angle), y - offset * Math.cos(angle));
    }
    pen.use(color);
    context.fill();
  };
  pen.moveTo(segment, segment.direction);
  pen.underlay(color, fill);
  fill(color, 0);

  if (figure.player && tip < 0.5 && head > 0.5) {
    const [x, y, angle] = trackPoint(0.5, bend);
    const scale = (Math.min(1, 0.5 - tip) * halfWidth(0.5)) / 37;
    context.translate(x, y);
    context.rotate(angle);
    context.scale(scale, scale);
    pen.picture(markings[figure.player] ?? []);
  }
}
