import {
  directions,
  type Cell,
  type CellContent,
  type Direction,
  type GameView,
} from '../../index.js';
import { reflectionOf } from '../../mode-kit/index.js';

/** What a cell holds. A missing cell is a wall, as all beyond the board is. */
export const contentOf = (game: GameView, cell: Cell | undefined): CellContent =>
  cell ? game.cellAt(cell.x, cell.y) : 'wall';

/** Whether a cell shows food, which it does not under a body or a solid tile. */
export const showsFood = (game: GameView, cell: Cell): boolean => contentOf(game, cell) === 'food';

/** The cells beside each food, on the sides that pass a test. */
export const besideFood = (
  game: GameView,
  test: (food: Cell, side: Direction) => boolean,
): Cell[] =>
  game.food.flatMap((food) =>
    directions.flatMap((side) => (test(food, side) && game.neighbor(food, side)) || []),
  );

/** Whether a test holds for a cell, and for the one on which a mirrored twin would be. */
export const holdsForTwins = (
  game: GameView,
  cell: Cell,
  test: (game: GameView, cell: Cell) => boolean,
): boolean => test(game, cell) && test(game, reflectionOf(game, cell));
