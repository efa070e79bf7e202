import { defineMode, directions, type Cell, type GameEvent, type GameView } from '../index.js';
import {
  distance,
  isBare,
  isFloor,
  isInTheOpen,
  isSame,
  nearestCell,
  nearHeads,
  needs,
  rectangle,
  rotate,
  snakeOf,
  tileOn,
} from '../mode-kit/index.js';
import { crates1 } from './earlier/crates.js';
import { showsFood } from './parts/cells.js';
import {
  clearCrates,
  crateAhead,
  pack,
  push,
  type Crate,
  type CrateContext,
} from './parts/crate.js';
import { fillDrawnBoxes } from './parts/drawn.js';
import { emptinessTest, isSnack, isUnclaimed, servings } from './parts/servings.js';

/** How many cells a mark may be from its crate, along each axis. */
const REACH = 3;
const SIDE = 2 * REACH + 1;
/** Not `SIDE ** 2`, which V8 takes for a fraction. One cell made from that slows every cell down. */
const AREA = SIDE * SIDE;

/** The crate nearest to a food that has room to be pushed by `shift`, to a mark. */
function crateNear(
  game: GameView,
  food: Cell,
  shift: Cell,
  hasRoom: (cell: Cell, mark: Cell) => boolean,
): Crate | undefined {
  const markOf = ({ x, y }: Cell): Cell => ({ x: x + shift.x, y: y + shift.y });
  const cell = nearestCell(game, food, (cell) => {
    const mark = markOf(cell);
    return (cell === food || isBare(game, cell)) && !showsFood(game, mark) && hasRoom(cell, mark);
  });
  return cell && { cell, mark: markOf(cell) };
}

/**
 * As `crateNear`, but a tile on the way to the mark moves the mark and not the food. Players leave
 * different tiles about, such as arrows, and should still get the same food.
 */
function crateFor(game: GameView, food: Cell, shift: Cell): Crate | undefined {
  const isPassable = (cell: Cell): boolean => isFloor(game, cell) || !!tileOn(game, cell);
  const planned = crateNear(game, food, shift, (cell, mark) =>
    rectangle(cell, mark, 1).every(isPassable),
  );
  if (!planned) return undefined;
  const { cell } = planned;
  const isOpen = (from: Cell, mark: Cell): boolean => isInTheOpen(game, from, mark);
  const suits = (mark: Cell): boolean =>
    !isSame(mark, cell) && !showsFood(game, mark) && isOpen(cell, mark);
  const mark = isOpen(cell, cell) && nearestCell(game, planned.mark, suits);
  return mark ? { cell, mark } : crateNear(game, food, shift, isOpen);
}

function packNewFood(context: CrateContext, events?: readonly GameEvent[]): void {
  const { game, random } = context;
  for (const food of servings(game, events)) {
    // Any cell of the square round the crate but its own, which is the middle one.
    const index = (random(AREA - 1) + (AREA + 1) / 2) % AREA;
    const shift = { x: (index % SIDE) - REACH, y: Math.floor(index / SIDE) - REACH };
    const least = { x: Math.sign(shift.x), y: Math.sign(shift.y) };
    if (isUnclaimed(game, food))
      pack(context, food, crateFor(game, food, shift) ?? crateFor(game, food, least));
  }
}

/** A crate that is stuck comes back a few pushes from its mark, which stays where it is. */
function bringBack(game: GameView, { mark }: Crate): Crate | undefined {
  const isNear = nearHeads(game);
  const find = (least: number): Cell | undefined =>
    nearestCell(
      game,
      mark,
      (cell) =>
        distance(cell, mark) >= least &&
        isBare(game, cell) &&
        !isNear(cell) &&
        isInTheOpen(game, cell, mark),
    );
  const cell = find(REACH) ?? find(1);
  return cell && { cell, mark };
}

/**
 * Push a crate onto a mark to turn it into food. A crate never kills: one that is stuck comes back
 * elsewhere. Emits `push` and `return` with `from` and `to`, and `open` with the `cell`.
 */
export const crates = defineMode({
  name: 'crates',
  version: 2,
  // A crate gives way before the move, once other modes have settled its direction.
  priority: 1,
  tiles: { crate: { solid: true, temporary: true }, mark: {} },
  refuses: needs({ side: 6 }),
  state: () => ({ crates: [] as Crate[] }),
  setup(context) {
    for (const [cell, mark] of fillDrawnBoxes(context, 'crate', 'mark'))
      context.state.crates.push({ cell, mark });
    packNewFood(context);
  },
  steer(context, player, direction) {
    const { game, edit } = context;
    const pushed = crateAhead(context, player, direction);
    if (!pushed) return;
    const crushed = game.food.find((food) => isSame(food, pushed[1]) && isSnack(game, food));
    if (crushed) edit({ type: 'remove-food', cell: crushed });
    push(context, pushed, (stuck) => bringBack(game, stuck));
  },
  judge: ({ game }, { to }) => (tileOn(game, to) === 'crate' ? 'enter' : undefined),
  afterTick(context, events) {
    if (!context.game.changedCells.length) return;
    clearCrates(context, emptinessTest(context.game));
    packNewFood(context, events);
  },
  // The cells from which a push brings a crate nearer to its mark, or from there the crate itself.
  goals: ({ game, state }, player) =>
    state.crates.flatMap(({ cell, mark }) =>
      directions.flatMap((way) => {
        const behind = game.neighbor(cell, rotate(way, 2));
        const helps = distance(game.neighbor(cell, way) ?? cell, mark) < distance(cell, mark);
        if (!helps || !behind || !isFloor(game, behind)) return [];
        return isSame(behind, snakeOf(game, player).head) ? cell : behind;
      }),
    ),
  earlier: [crates1],
});
