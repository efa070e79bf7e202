import { directions, type SnakeView } from '@snake/core';
import { isOrdinary, isSame } from '@snake/core/mode-kit';
import { warp } from '@snake/core/modes';
import type { BoardView, Picture } from '../../modes/drawing.js';
import { circle, link, ripple } from './strokes.js';
import { rise } from './tunes.js';
import { withLook } from './with-look.js';

/** A hole on the edge of a cell that lies behind something facing up. */
const hole: Picture = [
  ['portal', 'M-34 50H34', 28],
  ['pupil', 'M-32 50H32', 12],
];

/** Puts a hole at both ends of each jump that a body is still going through. */
function drawJumps(
  context: CanvasRenderingContext2D,
  { game, at, ink }: BoardView<unknown>,
  snake: SnakeView,
): void {
  for (let index = 0; index < snake.length; index++) {
    const [exit, last] = [snake.segment(index), snake.segment(index + 1)];
    const entrance = exit && last && game.neighbor(last, exit.direction);
    if (!entrance || isSame(entrance, exit)) continue;
    for (const end of [entrance, exit])
      at(end, () => {
        context.rotate((directions.indexOf(exit.direction) * Math.PI) / 2);
        ink(hole);
      });
  }
}

export const warpLook = withLook(warp, {
  label: 'Warp',
  rule: 'Go into one food, and come out of its partner.',
  draw(context, view) {
    const { game, food, colors, at, ink } = view;
    const ends = food.filter((each) => isOrdinary(game, each));
    ends.forEach((end, index) => {
      const partner = ends[index ^ 1];
      if (!partner) return;
      if (index % 2) link(context, colors.portal, end, partner);
      at(end, () => ink([['portal', circle(62), 12]]));
    });
    for (const snake of game.snakes) drawJumps(context, view, snake);
    ripple(context, view, { warp: 'portal' });
  },
  sounds: { warp: rise },
});
