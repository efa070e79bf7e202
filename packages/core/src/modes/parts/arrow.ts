import { directions, type Cell, type Direction, type GameView, type Mode } from '../../index.js';
import { snakeOf, tileOn } from '../../mode-kit/index.js';

export function arrowOn(game: GameView, cell: Cell): Direction | undefined {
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
