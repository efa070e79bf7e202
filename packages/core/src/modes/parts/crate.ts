import type { Cell, Direction, ModeContext } from '../../index.js';
import { isBare, isSame, openSides, snakeOf, swapTile, tileOn } from '../../mode-kit/index.js';
import { showsFood } from './cells.js';

export interface Crate {
  /** Where it is. Its food lies on the same cell, so that no more is put out. */
  cell: Cell;
  mark: Cell;
}
export type CrateContext = ModeContext<{ crates: Crate[] }, 'crate' | 'mark'>;

function lay(context: CrateContext, crate: Crate): void {
  swapTile(context, crate.cell, null, 'crate');
  swapTile(context, crate.mark, null, 'mark');
  context.state.crates.push(crate);
}

function lift(context: CrateContext, crate: Crate): void {
  swapTile(context, crate.cell, 'crate', null);
  swapTile(context, crate.mark, 'mark', null);
  context.state.crates = context.state.crates.filter((other) => other !== crate);
}

/** Packs a food into a crate, if there is one for it, and returns where the food now is. */
export function pack(context: CrateContext, from: Cell, crate: Crate | undefined): Cell {
  if (!crate) return from;
  if (!isSame(from, crate.cell)) context.edit({ type: 'move-food', from, to: crate.cell });
  lay(context, crate);
  return crate.cell;
}

/** The crate that a move would push, and the cell behind it. */
export function crateAhead(
  context: CrateContext,
  player: number,
  direction: Direction,
): [Crate, Cell] | undefined {
  const { game } = context;
  const ahead = game.neighbor(snakeOf(game, player).head, direction);
  const isAhead = ({ cell }: Crate): boolean => isSame(cell, ahead);
  const crate = [...context.frozenState.crates].some(isAhead)
    ? context.state.crates.find(isAhead)
    : undefined;
  return crate && [crate, game.neighbor(crate.cell, direction) ?? crate.cell];
}

/** Pushes a crate to a cell. If it is stuck there, `replace` says where it comes back. */
export function push(
  context: CrateContext,
  [crate, to]: [Crate, Cell],
  replace: (stuck: Crate) => Crate | undefined,
): void {
  const { game, state, edit, emit } = context;
  const from = crate.cell;
  const owner = state.crates.find(({ mark }) => isSame(mark, to));
  // Any mark will do.
  if (owner) [owner.mark, crate.mark] = [crate.mark, owner.mark];
  lift(context, crate);
  if (!showsFood(game, from)) return;
  if (!isBare(game, to) || (!owner && openSides(game, to).length < 4)) {
    emit('return', { from, to: pack(context, from, replace(crate)) });
    return;
  }
  edit({ type: 'move-food', from, to });
  emit('push', { from, to });
  if (owner) emit('open', { cell: to });
  else lay(context, { cell: to, mark: crate.mark });
}

/** Takes away each crate whose food has gone, or that another mode has broken. */
export function clearCrates(context: CrateContext, isEmpty: (cell: Cell) => boolean): void {
  const { game } = context;
  for (const crate of context.state.crates) {
    const { cell, mark } = crate;
    const isWhole = tileOn(game, cell) === 'crate' && tileOn(game, mark) === 'mark';
    if (!isWhole || isEmpty(cell)) lift(context, crate);
  }
}
