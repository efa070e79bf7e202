import type { Cell, GameView } from '@snake/core';
import { GraphicsContext, type PointData } from 'pixi.js';

/** A cell's side. Each shape below is drawn around the middle of a cell. */
export const CELL = 40;

export const middleOf = ({ x, y }: Cell): PointData => ({
  x: (x + 0.5) * CELL,
  y: (y + 0.5) * CELL,
});

const shape = () => new GraphicsContext();
const shadow = () => shape().ellipse(0, 15, 11, 3.5).fill({ color: 0, alpha: 0.35 });

/** The core knows a kind of food only by its name. Its look is ours. */
// prettier-ignore
export const foodArt: Record<string, GraphicsContext> = {
  mushroom: shadow()
    .roundRect(-4, -2, 8, 16, 3).fill('#f4e8d0')
    .moveTo(-15, 2).bezierCurveTo(-15, -19, 15, -19, 15, 2).fill('#f0503c')
    .circle(-7, -4, 2.5).circle(1, -9, 2.5).circle(8, -3, 2).fill('#fff4e0'),
  key: shadow()
    .circle(-9, -1, 6)
    .moveTo(-3, -1).lineTo(15, -1).lineTo(15, 7).moveTo(8, -1).lineTo(8, 5)
    .stroke({ color: '#ffd23f', width: 4, cap: 'round', join: 'round' }),
  gem: shadow()
    .poly([-14, -4, -8, -12, 8, -12, 14, -4, 0, 13]).fill('#2bb7f0')
    .poly([-14, -4, -8, -12, 8, -12, 14, -4]).fill('#a5ecff')
    .poly([-5, -4, 5, -4, 0, 13]).fill('#6ad6ff'),
};

/** Facing right. */
// prettier-ignore
export const headArt = shape()
  .moveTo(15, 0).lineTo(24, 0).lineTo(28, -3).moveTo(24, 0).lineTo(28, 3)
  .stroke({ color: '#ff6b6b', width: 2, cap: 'round' })
  .ellipse(1, 0, 18, 16).fill('#63d471')
  .circle(5, -8, 5).circle(5, 8, 5).fill('#fff8d6')
  .ellipse(6, -8, 3.5, 2).ellipse(6, 8, 3.5, 2).fill('#17121f');

// prettier-ignore
export const doorArt = shape()
  .rect(-20, -20, 40, 40).fill('#a8622b')
  .rect(-8, -20, 1.5, 40).rect(7, -20, 1.5, 40).fill('#6d3b16')
  .rect(-20, -15, 40, 4).rect(-20, 11, 40, 4).fill('#3a3344')
  .circle(0, 0, 8).fill('#ffd23f')
  .circle(0, -2, 2.5).rect(-1.2, -1, 2.4, 6).fill('#17121f');

/** Flagstones, and bricks wherever the core has a wall. */
export function roomArt(game: GameView, door: Cell): GraphicsContext {
  const art = shape();
  for (let y = 0; y < game.rows; y++) {
    for (let x = 0; x < game.cols; x++) {
      const [left, top] = [x * CELL, y * CELL];
      if (game.cellAt(x, y) === 'wall' && (x !== door.x || y !== door.y)) {
        art.rect(left, top, CELL, CELL).fill('#463d5c');
        art.roundRect(left + 1, top + 1, 38, 18, 3).fill('#82769f');
        art.roundRect(left + 1, top + 21, 18, 18, 3).fill('#6f6490');
        art.roundRect(left + 21, top + 21, 18, 18, 3).fill('#786c97');
      } else {
        const shades = x > door.x ? ['#42222f', '#4a2634'] : ['#262036', '#2b243d'];
        art.roundRect(left + 1, top + 1, 38, 38, 4).fill(shades[(x + y) % 2]);
      }
    }
  }
  return art;
}
