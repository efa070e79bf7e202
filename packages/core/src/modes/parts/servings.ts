import type { Cell, GameEvent, GameView } from '../../index.js';
import {
  isOrdinary,
  keyOf,
  nearestFairCell,
  newFood,
  settleFood,
  tileOn,
} from '../../mode-kit/index.js';
import { showsFood } from './cells.js';

type Spawn = Extract<GameEvent, { type: 'spawn' | 'expire' }>;

/** The foods that the core has put out, among a tick's events. */
export const spawnsIn = (events: readonly GameEvent[]): Spawn[] =>
  events.filter((event): event is Spawn => event.type === 'spawn');

/**
 * Where ordinary food has appeared on a tick, even if another mode has moved or claimed it since.
 * A mode that draws as often for each of these gives all who play a seed the same game.
 */
export const servings = (game: GameView, events?: readonly GameEvent[]): Cell[] =>
  events
    ? spawnsIn(events)
        .filter((spawn) => isOrdinary(game, spawn))
        .map(({ cell }) => cell)
    : newFood(game);

/** Whether a cell holds food that no mode's tile has claimed. */
export const isUnclaimed = (game: GameView, cell: Cell): boolean =>
  showsFood(game, cell) && !tileOn(game, cell);

/** Moves a food that is unclaimed to the nearest fair cell, and returns that cell if there is one. */
export const settleServing = (
  context: Parameters<typeof settleFood>[0],
  food: Cell,
): Cell | undefined =>
  isUnclaimed(context.game, food) ? settleFood(context, food, nearestFairCell) : undefined;

/** Returns a test for the cells on which no food now lies, not even under a solid tile. */
export function emptinessTest(game: GameView): (cell: Cell) => boolean {
  const keys = new Set(game.food.map(keyOf));
  return (cell) => !keys.has(keyOf(cell));
}

/** Whether a kind of food is no meal. */
export const isSnack = ({ options }: GameView, { kind }: { kind: string }): boolean =>
  !!options.modes?.some(({ snacks }) => snacks?.includes(kind));
