import {
  directions,
  type Cell,
  type GameEvent,
  type GameView,
  type ModeContext,
} from '../index.js';
import { isFloor, isSame, openSides, rectangle, rotate, tileOn } from './cells.js';
import { mealsIn } from './food.js';
import { nearHeads } from './snakes.js';

/** What these functions need of a mode's context, whatever its state and tiles. */
type Context = Pick<ModeContext<unknown, never>, 'game' | 'freeCell' | 'edit'>;

const DRAWS = 48;

/** A seeded free cell that passes a test. Unlike `freeCell`, it gives up and never scans the board. */
export function findCell({ freeCell }: Context, test: (cell: Cell) => boolean): Cell | undefined {
  for (let draw = 0; draw < DRAWS; draw++) {
    const cell = freeCell();
    if (!cell || test(cell)) return cell;
  }
  return undefined;
}

/** Whether a cell, or a rectangle, is floor with no tiles and has a ring of the same round it. */
export const isInTheOpen = (game: GameView, cell: Cell, corner = cell): boolean =>
  rectangle(cell, corner, 1).every((other) => isFloor(game, other) && !tileOn(game, other));

/**
 * A cell for an obstacle: `wish` if that will do, or else a seeded one. It is away from every head,
 * so it takes nobody by surprise, and in the open, so it blocks no way.
 */
export function fairCell(context: Context, wish?: Cell): Cell | undefined {
  const isNear = nearHeads(context.game);
  const isFair = (cell: Cell): boolean => !isNear(cell) && isInTheOpen(context.game, cell);
  return wish && isFair(wish) ? wish : findCell(context, isFair);
}

/** Moves a food to a `fairCell`, unless it is on one, and returns that cell if there is one. */
export function settleFood(context: Context, from: Cell): Cell | undefined {
  const to = fairCell(context, from);
  if (to && to !== from) context.edit({ type: 'move-food', from, to });
  return to;
}

/** Counts a tick's meals in `state.meals`, and calls `place` with a `fairCell` for each second one. */
export function onEverySecondMeal(
  context: Context & { state: { meals: number } },
  events: readonly GameEvent[],
  place: (cell: Cell) => void,
): void {
  for (let meals = mealsIn(context.game, events).length; meals > 0; meals--) {
    const cell = ++context.state.meals % 2 === 0 && fairCell(context);
    if (cell) place(cell);
  }
}

/** Whether a cell can be made solid without cutting the floor in two or making a dead end. */
export function canBlock(game: GameView, cell: Cell): boolean {
  let stretches = 0;
  for (const way of directions) {
    const side = game.neighbor(cell, way);
    if (!side || !isFloor(game, side)) continue;
    if (openSides(game, side).length < 3) return false;
    // A stretch of floor round the cell ends where a side is not joined to the next by a corner.
    const next = game.neighbor(cell, rotate(way, 1));
    const corner = game.neighbor(side, rotate(way, 1));
    const isJoined = next && isFloor(game, next) && isSame(corner, game.neighbor(next, way));
    if (!isJoined || !isFloor(game, corner)) stretches++;
  }
  return stretches < 2;
}

/** Changes a cell's tile only if it is `from`, so that another mode's is left alone. `null` is none. */
export function swapTile<Tile extends string>(
  { game, edit }: Pick<ModeContext<unknown, Tile>, 'game' | 'edit'>,
  cell: Cell,
  from: NoInfer<Tile> | null,
  to: NoInfer<Tile> | null,
): boolean {
  return (tileOn(game, cell) ?? null) === from && !!edit({ type: 'set-tile', cell, tile: to });
}
