import { distance } from '../definitions/distance.js';
import type { Cell, Direction, GameEvent, GameView, ModeContext } from '../index.js';
import {
  isBare,
  isFloor,
  isSame,
  keyOf,
  rectangle,
  reflectionOf,
  rotate,
  tileOn,
} from './cells.js';
import { mealsIn } from './food.js';
import { SIDES } from './sides.js';
import { nearHeads } from './snakes.js';

/** What these functions need of a mode's context, whatever its state and tiles. */
type Context = Pick<ModeContext<unknown, never>, 'game' | 'freeCell' | 'edit'>;

const DRAWS = 48;
const NEAREST_CELLS = 128;

/** A seeded free cell that passes a test. Unlike `freeCell`, it gives up and never scans the board. */
export function findCell({ freeCell }: Context, test: (cell: Cell) => boolean): Cell | undefined {
  for (let draw = 0; draw < DRAWS; draw++) {
    const cell = freeCell();
    if (!cell || test(cell)) return cell;
  }
  return undefined;
}

/** The floor cell that passes a test and is the fewest moves from `from`, of the nearest 128. */
export function nearestCell(
  game: GameView,
  from: Cell,
  test: (cell: Cell) => boolean,
): Cell | undefined {
  // A map's iterator also visits the entries that are added later, which makes it a queue.
  const found = new Map([[keyOf(from), from]]);
  for (const cell of found.values()) {
    if (test(cell)) return cell;
    for (const way of found.size < NEAREST_CELLS ? SIDES : []) {
      const next = game.neighbor(cell, way);
      if (next && !found.has(keyOf(next)) && isFloor(game, next)) found.set(keyOf(next), next);
    }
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

/**
 * As `fairCell`, but the nearest to `wish` or to one seeded cell, and fair to a mirrored twin too.
 * It never draws twice, so all who play a seed get the same cells, however they steer.
 */
export function nearestFairCell({ game, freeCell }: Context, wish = freeCell()): Cell | undefined {
  const isNear = nearHeads(game);
  const isFair = (cell: Cell): boolean => {
    if ((cell !== wish && !isBare(game, cell)) || isNear(cell) || !isInTheOpen(game, cell))
      return false;
    const other = reflectionOf(game, cell);
    return (
      other === cell ||
      (distance(cell, other) > 2 && isBare(game, other) && isInTheOpen(game, other))
    );
  };
  return wish && nearestCell(game, wish, isFair);
}

/** Moves a food to a fair cell, unless it is on one, and returns that cell if there is one. */
export function settleFood(context: Context, from: Cell, find = fairCell): Cell | undefined {
  const to = find(context, from);
  if (to && to !== from) context.edit({ type: 'move-food', from, to });
  return to;
}

/** Counts a tick's meals in `state.meals`, and calls `place` with a fair cell for each second one. */
export function onEverySecondMeal(
  context: Context & { state: { meals: number } },
  events: readonly GameEvent[],
  place: (cell: Cell) => void,
  find = fairCell,
): void {
  for (let meals = mealsIn(context.game, events).length; meals > 0; meals--) {
    const cell = ++context.state.meals % 2 === 0 && find(context);
    if (cell) place(cell);
  }
}

/** Whether a cell can be made solid without cutting the floor in two or making a dead end. `isOpen` says what is floor. */
export function canBlock(game: GameView, cell: Cell, isOpen = isFloor): boolean {
  const sides = SIDES.map((way) => {
    const side = game.neighbor(cell, way);
    return isOpen(game, side) ? side : undefined;
  });
  let stretches = 0;
  for (let i = 0; i < SIDES.length; i++) {
    const [side, next, way] = [sides[i], sides[(i + 1) & 3], SIDES[i] as Direction];
    if (!side) continue;
    let exits = 0;
    for (const on of SIDES) if (exits < 3 && isOpen(game, game.neighbor(side, on))) exits++;
    if (exits < 3) return false;
    // A stretch of floor round the cell ends where a side is not joined to the next by a corner.
    const corner = next && game.neighbor(next, way);
    const isJoined = isOpen(game, corner) && isSame(corner, game.neighbor(side, rotate(way, 1)));
    if (!isJoined) stretches++;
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
