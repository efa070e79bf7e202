import type { Cell, Direction, GameView, ReadingContext, SnakeView } from '../index.js';
import { isSame, keyOf, rotate } from './cells.js';
import { SIDES } from './sides.js';

/** Nothing deadly may appear within this many moves of a head without a warning. */
export const FAIR_MOVES = 3;

/** The snake of a `player` that a hook or an event has given. */
export const snakeOf = (game: GameView, player: number): SnakeView =>
  game.snakes[player] as SnakeView;

/** The snakes that are alive. */
export const living = (game: GameView): SnakeView[] =>
  [...game.snakes].filter(({ alive }) => alive);

/** Whether a living snake has its head on a cell. */
export const hasHead = (game: GameView, cell: Cell): boolean =>
  living(game).some(({ head }) => isSame(head, cell));

/** Returns a test for the cells that a head could be on within some moves, were nothing in its way. */
export function nearHeads(game: GameView, moves = FAIR_MOVES): (cell: Cell) => boolean {
  const near = new Set<number>();
  const walk = (cell: Cell | undefined, heading: Direction, left: number): void => {
    if (!cell) return;
    near.add(keyOf(cell));
    if (!left) return;
    const back = rotate(heading, 2);
    for (const way of SIDES) if (way !== back) walk(game.neighbor(cell, way), way, left - 1);
  };
  for (const { head, direction } of living(game)) walk(head, direction, moves);
  return (cell) => near.has(keyOf(cell));
}

/** The first of some directions that is safe, or else any that is. */
export function safeCourse(
  game: GameView,
  player: number,
  ...wishes: Direction[]
): Direction | undefined {
  const safe = game.safeMoves(player);
  return wishes.find((wish) => safe.includes(wish)) ?? safe[0];
}

/** A `steer` hook for a mode in which a bite moves the head: it swerves from a crash just after one. */
export function swerveAfterBite(
  { game }: Pick<ReadingContext, 'game'>,
  player: number,
  wish: Direction,
): Direction | undefined {
  const { eaten, fedAt, direction } = snakeOf(game, player);
  const isFresh = eaten > 0 && game.tick - fedAt < FAIR_MOVES;
  return isFresh ? safeCourse(game, player, wish, direction) : undefined;
}
