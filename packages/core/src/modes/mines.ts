import { defineMode, type Cell } from '../index.js';
import {
  isBare,
  isSame,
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
  /** The cells that it has marked. Only they burn, so no fire comes with less than a full warning. */
  zone: Cell[];
}

/** A blast covers five cells by five, without the corners. */
const isInRange = (mine: Cell, { x, y }: Cell): boolean =>
  (x - mine.x) ** 2 + (y - mine.y) ** 2 <= 5;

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
    const isHit = ['mine', 'lit-mine', 'fire'].includes(tileOn(game, to) ?? '');
    const isCaught = state.mines.some(
      ({ blastAt, zone }) => blastAt === game.tick + 1 && zone.some((cell) => isSame(cell, to)),
    );
    return isHit || isCaught ? { die: 'mine' } : undefined;
  },
  afterTick(context, events) {
    const { game, state, emit } = context;
    const heads = living(game).map(({ head }) => head);
    state.mines = state.mines.filter((mine) => {
      const { cell, blastAt, zone } = mine;
      if (!blastAt && heads.some((head) => isInRange(cell, head))) {
        if (!swapTile(context, cell, 'mine', 'lit-mine')) return false;
        mine.blastAt = game.tick + FUSE_TICKS;
        mine.zone = rectangle(cell, cell, 2).filter(
          (other) =>
            isInRange(cell, other) &&
            ['empty', 'snake'].includes(game.cellAt(other.x, other.y)) &&
            swapTile(context, other, null, 'blast-zone'),
        );
        emit('light', { cell });
      } else if (game.tick === blastAt) {
        swapTile(context, cell, 'lit-mine', 'fire');
        for (const other of zone) swapTile(context, other, 'blast-zone', 'fire');
        emit('blast', { cell });
      } else if (game.tick - FIRE_TICKS === blastAt) {
        for (const other of [cell, ...zone]) swapTile(context, other, 'fire', null);
        return false;
      }
      return true;
    });
    onEverySecondMeal(context, events, (cell) => {
      swapTile(context, cell, null, 'mine');
      state.mines.push({ cell, zone: [] });
      emit('plant', { cell });
    });
  },
  // For a head within a blast, the clear cells round it.
  goals: ({ game, state }, player) =>
    state.mines
      .filter(({ cell }) => isInRange(cell, snakeOf(game, player).head))
      .flatMap(({ cell }) => rectangle(cell, cell, 3))
      .filter((cell) => isBare(game, cell)),
});
