import { defineMode, directions, type Cell, type GameEvent, type ModeContext } from '../index.js';
import {
  distance,
  findCell,
  isBare,
  isFloor,
  isInTheOpen,
  isSame,
  nearHeads,
  needs,
  newFood,
  openSides,
  rotate,
  snakeOf,
  swapTile,
  tileOn,
} from '../mode-kit/index.js';

interface Crate {
  /** Where it is. Its food lies on the same cell, so that no more is put out. */
  cell: Cell;
  mark: Cell;
}
type Context = ModeContext<{ crates: Crate[] }, 'crate' | 'mark'>;

function lay(context: Context, crate: Crate): void {
  swapTile(context, crate.cell, null, 'crate');
  swapTile(context, crate.mark, null, 'mark');
  context.state.crates.push(crate);
}

function lift(context: Context, crate: Crate): void {
  swapTile(context, crate.cell, 'crate', null);
  swapTile(context, crate.mark, 'mark', null);
  context.state.crates = context.state.crates.filter((other) => other !== crate);
}

/** A new crate, away from the heads, with room to push it to a mark up to `reach` cells off. */
function findCrate(context: Context, reach: number): Crate | undefined {
  const { game, random } = context;
  const isNear = nearHeads(game);
  const shift = (): number => random(2 * reach + 1) - reach;
  let mark!: Cell;
  const cell = findCell(context, (cell) => {
    mark = { x: cell.x + shift(), y: cell.y + shift() };
    const isApart = !isNear(cell) && !isSame(cell, mark);
    return isApart && isBare(game, mark) && isInTheOpen(game, cell, mark);
  });
  return cell && { cell, mark };
}

/** Packs a food into a new crate if there is room for one, and returns where the food now is. */
function pack(context: Context, from: Cell): Cell {
  const crate = findCrate(context, 3) ?? findCrate(context, 1);
  if (!crate) return from;
  context.edit({ type: 'move-food', from, to: crate.cell });
  lay(context, crate);
  return crate.cell;
}

function push(context: Context, crate: Crate, to: Cell): void {
  const { game, state, edit, emit } = context;
  const from = crate.cell;
  const owner = state.crates.find(({ mark }) => isSame(mark, to));
  // Any mark will do.
  if (owner) [owner.mark, crate.mark] = [crate.mark, owner.mark];
  lift(context, crate);
  if (game.cellAt(from.x, from.y) !== 'food') return;
  if (!isBare(game, to) || (!owner && openSides(game, to).length < 4)) {
    emit('return', { from, to: pack(context, from) });
    return;
  }
  edit({ type: 'move-food', from, to });
  emit('push', { from, to });
  if (owner) emit('open', { cell: to });
  else lay(context, { cell: to, mark: crate.mark });
}

function tend(context: Context, events?: readonly GameEvent[]): void {
  const { game } = context;
  for (const crate of context.state.crates) {
    const { cell, mark } = crate;
    const isWhole = tileOn(game, cell) === 'crate' && tileOn(game, mark) === 'mark';
    const isEmpty = events?.some(
      (event) => (event.type === 'eat' || event.type === 'expire') && isSame(event.cell, cell),
    );
    if (!isWhole || isEmpty) lift(context, crate);
  }
  for (const food of newFood(game, events)) pack(context, food);
}

/**
 * Push a crate onto a mark to turn it into food. A crate never kills: one that is stuck comes back
 * elsewhere. Emits `push` and `return` with `from` and `to`, and `open` with the `cell`.
 */
export const crates = defineMode({
  name: 'crates',
  version: 1,
  // A crate gives way before the move, once other modes have settled its direction.
  priority: 1,
  tiles: { crate: { solid: true }, mark: {} },
  refuses: needs({ side: 6 }),
  state: () => ({ crates: [] as Crate[] }),
  setup: tend,
  steer(context, player, direction) {
    const { game, state } = context;
    const ahead = game.neighbor(snakeOf(game, player).head, direction);
    const crate = state.crates.find(({ cell }) => isSame(cell, ahead));
    if (crate) push(context, crate, game.neighbor(crate.cell, direction) ?? crate.cell);
  },
  judge: ({ game }, { to }) => (tileOn(game, to) === 'crate' ? 'enter' : undefined),
  afterTick: tend,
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
});
