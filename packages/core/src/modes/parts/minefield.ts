import type { Cell, ModeContext } from '../../index.js';
import { isSame, living, rectangle, swapTile } from '../../mode-kit/index.js';
import { contentOf } from './cells.js';

/** Just long enough for a snake that keeps straight on to get clear. */
const FUSE_TICKS = 6;
const FIRE_TICKS = 8;

interface Mine {
  cell: Cell;
  /** The tick on which it goes off, once a head has lit it. */
  blastAt?: number;
  /** The cells that it has marked. Only they burn, so no fire comes with less than a full warning. */
  zone: Cell[];
}

export interface Minefield {
  meals: number;
  mines: Mine[];
}
export type MineTile = 'mine' | 'lit-mine' | 'blast-zone' | 'fire';
type Context = ModeContext<Minefield, MineTile>;

/** A blast covers five cells by five, without the corners. */
export const isInRange = (mine: Cell, { x, y }: Cell): boolean =>
  (x - mine.x) ** 2 + (y - mine.y) ** 2 <= 5;

export function plantMine(context: Context, cell: Cell): void {
  swapTile(context, cell, null, 'mine');
  context.state.mines.push({ cell, zone: [] });
  context.emit('plant', { cell });
}

/** Takes a cell out of the blast that has marked it, if one has. */
export function spareFromBlast(context: Context, cell: Cell): void {
  if (!swapTile(context, cell, 'blast-zone', null)) return;
  for (const mine of context.state.mines)
    mine.zone = mine.zone.filter((other) => !isSame(other, cell));
}

/** Lights the mines that a head is near, sets off those that are due, and puts out old fire. */
export function burnFuses(context: Context): void {
  const { game, emit } = context;
  const heads = living(game).map(({ head }) => head);
  const isDue = ({ cell, blastAt }: Mine): boolean =>
    blastAt
      ? game.tick === blastAt || game.tick === blastAt + FIRE_TICKS
      : heads.some((head) => isInRange(cell, head));
  if (!context.frozenState.mines.some(isDue)) return;

  const { state } = context;
  state.mines = state.mines.filter((mine) => {
    if (!isDue(mine)) return true;
    const { cell, blastAt, zone } = mine;
    if (!blastAt) {
      if (!swapTile(context, cell, 'mine', 'lit-mine')) return false;
      mine.blastAt = game.tick + FUSE_TICKS;
      mine.zone = rectangle(cell, cell, 2).filter(
        (other) =>
          isInRange(cell, other) &&
          ['empty', 'snake'].includes(contentOf(game, other)) &&
          swapTile(context, other, null, 'blast-zone'),
      );
      emit('light', { cell });
    } else if (game.tick === blastAt) {
      swapTile(context, cell, 'lit-mine', 'fire');
      for (const other of zone) swapTile(context, other, 'blast-zone', 'fire');
      emit('blast', { cell });
    } else {
      for (const other of [cell, ...zone]) swapTile(context, other, 'fire', null);
      return false;
    }
    return true;
  });
}
