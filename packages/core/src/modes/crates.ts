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

/** The farthest that a mark is from its new crate, along each axis. */
const REACH = 3;

interface Crate {
  /** Where it is. Its food lies on the same cell, so that no more is put out. */
  cell: Cell;
  mark: Cell;
}
type Context = ModeContext<{ crates: Crate[] }, 'crate' | 'mark'>;

/** Packs a food into a crate, somewhere with room to push it to its mark. Returns where. */
function pack(context: Context, from: Cell): Cell | undefined {
  const { game, random } = context;
  const isNear = nearHeads(game);
  const shift = (): number => random(2 * REACH + 1) - REACH;
  let mark = from;
  const cell = findCell(context, (cell) => {
    mark = { x: cell.x + shift(), y: cell.y + shift() };
    return (
      !isNear(cell) && !isSame(cell, mark) && isBare(game, mark) && isInTheOpen(game, cell, mark)
    );
  });
  if (!cell) return undefined;
  context.edit({ type: 'move-food', from, to: cell });
  swapTile(context, cell, null, 'crate');
  swapTile(context, mark, null, 'mark');
  context.state.crates.push({ cell, mark });
  return cell;
}

function unpack(context: Context, crate: Crate): void {
  swapTile(context, crate.cell, 'crate', null);
  swapTile(context, crate.mark, 'mark', null);
  context.state.crates = context.state.crates.filter((other) => other !== crate);
}

function push(context: Context, crate: Crate, to: Cell): void {
  const { game, state, edit, emit } = context;
  const from = crate.cell;
  const owner = state.crates.find(({ mark }) => isSame(mark, to));
  // Any mark will do.
  if (owner) [owner.mark, crate.mark] = [crate.mark, owner.mark];
  unpack(context, crate);
  if (game.cellAt(from.x, from.y) !== 'food') return;
  if (!isBare(game, to) || (!owner && openSides(game, to).length < 4)) {
    return emit('return', { from, to: pack(context, from) ?? from });
  }
  edit({ type: 'move-food', from, to });
  emit('push', { from, to });
  if (owner) return emit('open', { cell: to });
  swapTile(context, to, null, 'crate');
  swapTile(context, crate.mark, null, 'mark');
  state.crates.push({ cell: to, mark: crate.mark });
}

function tend(context: Context, events?: readonly GameEvent[]): void {
  const { game } = context;
  for (const crate of context.state.crates) {
    const { cell, mark } = crate;
    const isWhole = tileOn(game, cell) === 'crate' && tileOn(game, mark) === 'mark';
    const isEmpty = events?.some(
      (event) => (event.type === 'eat' || event.type === 'expire') && isSame(event.cell, cell),
    );
    if (!isWhole || isEmpty) unpack(context, crate);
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
