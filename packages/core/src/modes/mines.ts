import { defineMode } from '../index.js';
import {
  isBare,
  isSame,
  nearestFairCell,
  needs,
  onEverySecondMeal,
  rectangle,
  snakeOf,
  tileOn,
} from '../mode-kit/index.js';
import { mines1 } from './earlier/mines.js';
import { drawnAs } from './parts/drawn.js';
import {
  burnFuses,
  isInRange,
  plantMine,
  spareFromBlast,
  type Minefield,
} from './parts/minefield.js';
import { runwaysIn } from './parts/respawns.js';

/**
 * Every second food plants a mine, which goes off a moment after a head comes near, and leaves a
 * brief fire. Only heads are hurt. Emits `plant`, `light` and `blast` with the mine's `cell`.
 */
export const mines = defineMode({
  name: 'mines',
  version: 2,
  tiles: {
    mine: { solid: true, temporary: true },
    'lit-mine': { solid: true, temporary: true },
    'blast-zone': {},
    fire: { solid: true, temporary: true },
  },
  refuses: needs({ side: 8 }),
  state: (): Minefield => ({ meals: 0, mines: [] }),
  setup({ game, state }) {
    state.mines = drawnAs(game, 'mine').map((cell) => ({ cell, zone: [] }));
  },
  judge({ game, state }, { to }) {
    const isHit = ['mine', 'lit-mine', 'fire'].includes(tileOn(game, to) ?? '');
    const isCaught = state.mines.some(
      ({ blastAt, zone }) => blastAt === game.tick + 1 && zone.some((cell) => isSame(cell, to)),
    );
    return isHit || isCaught ? { die: 'mine' } : undefined;
  },
  afterTick(context, events) {
    for (const cell of runwaysIn(context.game, events)) spareFromBlast(context, cell);
    burnFuses(context);
    onEverySecondMeal(context, events, (cell) => plantMine(context, cell), nearestFairCell);
  },
  // For a head within a blast, the clear cells round it.
  goals: ({ game, state }, player) =>
    state.mines
      .filter(({ cell }) => isInRange(cell, snakeOf(game, player).head))
      .flatMap(({ cell }) => rectangle(cell, cell, 3))
      .filter((cell) => isBare(game, cell)),
  earlier: [mines1],
});
