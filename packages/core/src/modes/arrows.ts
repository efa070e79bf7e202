import { defineMode, type Cell } from '../index.js';
import { isSame, living, swapTile } from '../mode-kit/index.js';
import { arrows1 } from './earlier/arrows.js';
import { arrowOn, followArrows } from './parts/arrow.js';

const ARROWS_PER_SNAKE = 10;

/**
 * A turn leaves an arrow, which turns the next head that crosses it, unless that would be a crash.
 * Only the newest arrows stay. Emits `turn` with the `player` and the `cell` when one turns a head.
 */
export const arrows = defineMode({
  name: 'arrows',
  version: 2,
  // It reads each snake's last move, which `flip` would hide.
  priority: -1.5,
  tiles: { 'arrow-up': {}, 'arrow-right': {}, 'arrow-down': {}, 'arrow-left': {} },
  state: () => ({ arrows: [] as Cell[] }),
  steer: followArrows({ mercy: false }),
  afterTick(context) {
    const { game } = context;
    const lift = (cell: Cell): void => {
      const way = arrowOn(game, cell);
      if (way) swapTile(context, cell, `arrow-${way}`, null);
      context.state.arrows = context.state.arrows.filter((other) => !isSame(other, cell));
    };
    for (const snake of living(game)) {
      const { head, previousHead: cell, direction } = snake;
      if (isSame(head, cell)) continue;
      if (arrowOn(game, cell)) lift(cell);
      else if (snake.segment(1)?.direction !== direction) {
        if (!swapTile(context, cell, null, `arrow-${direction}`)) continue;
        const { arrows } = context.state;
        if (arrows.push(cell) > ARROWS_PER_SNAKE * game.snakes.length) lift(arrows[0] as Cell);
      }
    }
  },
  earlier: [arrows1],
});
