import { defineMode, type Cell, type GameView } from '../index.js';
import { FAIR_MOVES, isFloor, needs } from '../mode-kit/index.js';
import { arena1 } from './earlier/arena.js';
import { runwaysIn } from './parts/respawns.js';
import { closeIn, ticksOpen, WARNING_TICKS, type Rings, type RingsContext } from './parts/rings.js';

/** How many rings lie outside a cell. */
const depthOf = ({ cols, rows }: GameView, { x, y }: Cell): number =>
  Math.min(x, y, cols - 1 - x, rows - 1 - y);

/** Whether a cell's ring is closed some ticks from now. */
const isClosed = (game: GameView, { ring, closesAt }: Rings, cell: Cell, ticks: number): boolean =>
  depthOf(game, cell) < (game.tick + ticks < closesAt ? ring : ring + 1);

/** Gives a ring its whole warning again, even one that has closed but for the cells under a body. */
function warnAgain({ game, state }: RingsContext, ring: number): void {
  state.ring = ring;
  state.closesAt = game.tick + WARNING_TICKS;
  state.due = state.due.filter((cell) => depthOf(game, cell) < ring);
}

/**
 * The walls close in, a ring at a time. A ring's cells are marked `closing` first. Emits `warn` and
 * `close` with the `ring`, from 0 at the edge.
 */
export const arena = defineMode({
  name: 'arena',
  version: 2,
  tiles: { closing: {} },
  refuses: needs({ side: 6 }),
  state: (): Rings => ({ ring: 0, closesAt: 0, due: [] }),
  setup({ game, state }) {
    state.closesAt = ticksOpen(game, 0);
  },
  judge: ({ game, state }, { to, reason }) =>
    !reason && isClosed(game, state, to, 1) ? { die: 'crushed' } : undefined,
  afterTick(context, events) {
    const { game } = context;
    for (const cell of runwaysIn(game, events)) {
      if (isFloor(game, cell) && isClosed(game, context.state, cell, FAIR_MOVES))
        warnAgain(context, depthOf(game, cell));
    }
    closeIn(context);
  },
  earlier: [arena1],
});
