// What several looks draw. Pictures are in a cell that runs from -50 to 50.
import type { Cell } from '@snake/core';
import type { BoardView, PaintSprite, Picture } from '../../modes/drawing.js';
import type { ColorName } from '../../theme/colors.js';

/** Path data for a circle round the middle of a cell. */
export const circle = (radius: number) => `M0-${radius}a${radius} ${radius} 0 1 0 .1 0Z`;

/** Path data for a square round the middle of a cell. */
export const square = (half: number) => `M-${half}-${half}H${half}V${half}H-${half}Z`;

/** Stripes that carry on into the cells around. They mark floor that is about to be deadly. */
export const stripes = 'M-60 10 10-60M-60 60 60-60M-10 60 60-10';

/** A sprite that grows into place. It is turned clockwise by some quarters. */
export const growing =
  (picture: Picture, quarters = 0): PaintSprite =>
  (context, { ink, progress }) => {
    const scale = 1 - (1 - progress) ** 2 / 2;
    context.scale(scale, scale);
    context.rotate((quarters * Math.PI) / 2);
    ink(picture);
  };

/** A sprite that is there at once. */
export const still =
  (picture: Picture): PaintSprite =>
  (_, { ink }) =>
    ink(picture);

/** Game time in ticks, with the fraction of the move that is gliding. It stands still with the game. */
export const timeOf = ({ game, progress }: BoardView<unknown>) => game.tick + progress;

/** Draws at each head with the x axis along its heading. `paint` is given the snake's index. */
export function atHeads(
  context: CanvasRenderingContext2D,
  { heads, at }: BoardView<unknown>,
  paint: (snake: number) => void,
): void {
  for (const head of heads)
    at(head, () => {
      context.rotate(head.angle);
      paint(head.snake);
    });
}

/** Joins two cells with a line of dots, and leaves the cells themselves clear. */
export function link(context: CanvasRenderingContext2D, color: string, from: Cell, to: Cell): void {
  const dots = Math.round(2 * Math.hypot(to.x - from.x, to.y - from.y));
  context.fillStyle = color;
  for (let dot = 2; dot < dots - 1; dot++) {
    const along = (key: 'x' | 'y') => from[key] + ((to[key] - from[key]) * dot) / dots + 0.43;
    context.fillRect(along('x'), along('y'), 0.14, 0.14);
  }
}

/** The places that the built-in modes name in what they emit. */
type Places = Partial<Record<'cell' | 'key' | 'from' | 'to', Cell>> & { cells?: Cell[] };

/** Sends a ring out from each place that a mode has just named, for the names that have a colour. */
export function ripple(
  context: CanvasRenderingContext2D,
  view: BoardView<unknown>,
  colors: Partial<Record<string, ColorName>>,
  reach = 130,
): void {
  for (const { name, data, age } of view.effects) {
    const color = colors[name];
    const { cell, key, from, to, cells = [] } = data as Places;
    for (const place of [cell, key, from, to, ...cells]) {
      if (!color || !place) continue;
      view.at(place, () => {
        context.strokeStyle = view.colors[color];
        context.lineWidth = 20 * (1 - age);
        context.beginPath();
        context.arc(0, 0, reach * (1 - 0.7 * (1 - age) ** 2), 0, 7);
        context.stroke();
      });
    }
  }
}
