import type { GameView, SnakeView } from '../../types/game.js';
import type { Cell } from '../../types/geometry.js';
import type { ResolvedFoodKind } from '../../types/options.js';
import { keyOf, type Marks } from './marks.js';

/** The most cells that one search visits among the snakes, so that a large board is no slower. */
export const BUDGET = 2000;
/** More than any distance on a board, or its square. */
export const FAR = 1e7;

/** The board on one tick, as one snake sees it. */
export interface Outlook {
  readonly game: GameView;
  /** How far the tail must move before each cell of the body is free. Bad food never is. */
  readonly freeAfter: Marks;
  /** The most steps for which a bite holds up the tail. */
  readonly bite: number;
  /** The food that is good to eat, and the modes' goals. */
  readonly targets: readonly Cell[];
}

/** Poison, or a food that gives nothing and need not be eaten for other food to appear. */
const isBadFood = (kind: ResolvedFoodKind): boolean =>
  !!kind.deadly || (!kind.weight && kind.points <= 0 && kind.grow <= 0);

/** Unless it `isPicky`, a snake goes through bad food that does not kill. */
export function lookAround(
  game: GameView,
  place: number,
  freeAfter: Marks,
  isPicky: boolean,
): Outlook {
  const { cols, foodKinds, solidTail } = game.options;
  const snake = game.snakes[place] as SnakeView;
  const { length, growth } = snake;
  const targets = game.goals(place);
  freeAfter.clear(game);
  for (let i = 1; i <= length && i < BUDGET; i++) {
    freeAfter.set(keyOf(cols, snake.segment(length - i) as Cell), i + growth + Number(solidTail));
  }
  const badKinds = foodKinds.filter(isBadFood);
  for (const food of game.food) {
    const bad = badKinds.find(({ kind }) => kind === food.kind);
    if (!bad && game.cellAt(food.x, food.y) === 'food') targets.push(food);
    if (bad && (isPicky || bad.deadly)) freeAfter.set(keyOf(cols, food), FAR);
  }
  return { game, freeAfter, targets, bite: Math.max(...foodKinds.map(({ grow }) => grow)) };
}
