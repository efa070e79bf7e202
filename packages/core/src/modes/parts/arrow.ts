import {
  directions,
  type Cell,
  type Direction,
  type GameView,
  type Mode,
  type ModeContext,
} from '../../index.js';
import { isSame, living, snakeOf, swapTile, tileOn } from '../../mode-kit/index.js';

const ARROWS_PER_SNAKE = 10;

type Context = ModeContext<{ arrows: Cell[] }, `arrow-${Direction}`>;

function arrowOn(game: GameView, cell: Cell): Direction | undefined {
  const tile = tileOn(game, cell);
  return tile ? directions.find((way) => tile === `arrow-${way}`) : undefined;
}

/** A `steer` hook that turns a head along the arrow under it, if `safeMoves` has that way. */
/* @__NO_SIDE_EFFECTS__ */
export function followArrows(demands: { mercy: boolean }): Mode['steer'] {
  return ({ game, emit }, player, direction) => {
    const { head: cell } = snakeOf(game, player);
    const way = arrowOn(game, cell);
    if (!way || way === direction || !game.safeMoves(player, demands).includes(way))
      return undefined;
    emit('turn', { player, cell });
    return way;
  };
}

export function liftArrow(context: Context, cell: Cell): void {
  const way = arrowOn(context.game, cell);
  if (way) swapTile(context, cell, `arrow-${way}`, null);
  context.state.arrows = context.state.arrows.filter((other) => !isSame(other, cell));
}

/** Lifts the arrow that each head has just left, or else lays one if the head has turned there. */
export function leaveArrows(context: Context): void {
  const { game } = context;
  for (const snake of living(game)) {
    const { head, previousHead: cell, direction } = snake;
    if (isSame(head, cell)) continue;
    if (arrowOn(game, cell)) liftArrow(context, cell);
    else if (snake.segment(1)?.direction !== direction) {
      if (!swapTile(context, cell, null, `arrow-${direction}`)) continue;
      const { arrows } = context.state;
      if (arrows.push(cell) > ARROWS_PER_SNAKE * game.snakes.length)
        liftArrow(context, arrows[0] as Cell);
    }
  }
}
