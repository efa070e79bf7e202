import { defineMode, type Cell } from '../index.js';
import {
  isBare,
  living,
  needs,
  onEverySecondMeal,
  rectangle,
  snakeOf,
  swapTile,
  tileOn,
} from '../mode-kit/index.js';

/** Just long enough for a snake that keeps straight on to get clear. */
const FUSE_TICKS = 6;
const FIRE_TICKS = 8;

interface Mine {
  cell: Cell;
  /** The tick on which it goes off, once a head has lit it. */
  blastAt?: number;
}

/** The blast covers five cells by five, without the corners. */
const isInBlast = ({ cell }: Mine, { x, y }: Cell): boolean =>
  (x - cell.x) ** 2 + (y - cell.y) ** 2 <= 5;

/**
 * Every second food plants a mine, which goes off a moment after a head comes near, and leaves a
 * brief fire. Only heads are hurt. Emits `plant`, `light` and `blast` with the mine's `cell`.
 */
export const mines = defineMode({
  name: 'mines',
  version: 1,
  tiles: {
    mine: { solid: true },
    'lit-mine': { solid: true },
    'blast-zone': {},
    fire: { solid: true },
  },
  refuses: needs({ side: 8 }),
  state: () => ({ meals: 0, mines: [] as Mine[] }),
  judge({ game, state }, { to }) {
    const tile = tileOn(game, to) ?? '';
    const isCaught =
      tile === 'blast-zone' &&
      state.mines.some((mine) => mine.blastAt === game.tick + 1 && isInBlast(mine, to));
    return isCaught || ['mine', 'lit-mine', 'fire'].includes(tile) ? { die: 'mine' } : undefined;
  },
  afterTick(context, events) {
    const { game, state, emit } = context;
    const heads = living(game).map(({ head }) => head);
    state.mines = state.mines.filter((mine) => {
      const { cell, blastAt } = mine;
      const zone = (): Cell[] => rectangle(cell, cell, 2).filter((other) => isInBlast(mine, other));
      if (!blastAt && heads.some((head) => isInBlast(mine, head))) {
        if (!swapTile(context, cell, 'mine', 'lit-mine')) return false;
        mine.blastAt = game.tick + FUSE_TICKS;
        for (const other of zone()) {
          const isExposed = ['empty', 'snake'].includes(game.cellAt(other.x, other.y));
          if (isExposed) swapTile(context, other, null, 'blast-zone');
        }
        emit('light', { cell });
      } else if (game.tick === blastAt) {
        swapTile(context, cell, 'lit-mine', 'fire');
        for (const other of zone()) swapTile(context, other, 'blast-zone', 'fire');
        emit('blast', { cell });
      } else if (blastAt && game.tick === blastAt + FIRE_TICKS) {
        for (const other of zone()) swapTile(context, other, 'fire', null);
        return false;
      }
      return true;
    });
    onEverySecondMeal(context, events, (cell) => {
      swapTile(context, cell, null, 'mine');
      state.mines.push({ cell });
      emit('plant', { cell });
    });
  },
  // For a head within a blast, the cells just outside it.
  goals: ({ game, state }, player) =>
    state.mines
      .filter((mine) => isInBlast(mine, snakeOf(game, player).head))
      .flatMap((mine) => rectangle(mine.cell, mine.cell, 3))
      .filter((cell) => isBare(game, cell)),
});
