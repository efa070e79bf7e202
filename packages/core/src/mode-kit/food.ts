import { isOrdinaryKind } from '../definitions/ordinary.js';
import type { Cell, Food, GameEvent, GameView, ResolvedFoodKind } from '../index.js';
import { tileOn } from './cells.js';

/** An `eat` event. */
export type Bite = Extract<GameEvent, { type: 'eat' }>;

/** The rules of a food, or of the food in an event. */
export const kindOf = (game: GameView, food: { kind: string }): ResolvedFoodKind =>
  [...game.options.foodKinds].find(({ kind }) => kind === food.kind) as ResolvedFoodKind;

/** Whether a food counts towards the `food` option, as a bonus or a poison does not. */
export const isOrdinary = (game: GameView, food: { kind: string }): boolean =>
  isOrdinaryKind(kindOf(game, food));

/** The ordinary food on the board, oldest first. */
export const ordinaryFood = (game: GameView): Food[] =>
  [...game.food].filter((food) => isOrdinary(game, food));

/** The food that a mode may move: it scores, it does not kill, and no tile holds it in place. */
export const looseFood = (game: GameView): Food[] =>
  [...game.food].filter((food) => {
    const { points, deadly } = kindOf(game, food);
    return points > 0 && !deadly && !tileOn(game, food);
  });

/** The bites among a tick's events. */
export const bitesIn = (events: readonly GameEvent[]): Bite[] =>
  events.filter((event) => event.type === 'eat');

/** The bites of ordinary food among a tick's events. */
export const mealsIn = (game: GameView, events: readonly GameEvent[]): Bite[] =>
  bitesIn(events).filter((bite) => isOrdinary(game, bite));

/** Where ordinary food has appeared on a tick and still lies. With no events, as in `setup`, all of it. */
export function newFood(game: GameView, events?: readonly GameEvent[]): Cell[] {
  const cells = events?.flatMap((event) =>
    event.type === 'spawn' && isOrdinary(game, event) ? [event.cell] : [],
  );
  return (cells ?? ordinaryFood(game).map(({ x, y }) => ({ x, y }))).filter(
    ({ x, y }) => game.cellAt(x, y) === 'food',
  );
}
