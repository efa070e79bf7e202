import { defineMode, type Cell, type GameView } from '../index.js';
import { isFloor, needs, tileOn } from '../mode-kit/index.js';

const WARNING_TICKS = 24;
/** A ring stays open for this many ticks for each of its cells, and the warning. */
const TICKS_PER_CELL = 2;

/** How many rings lie outside a cell. */
const depthOf = ({ cols, rows }: GameView, { x, y }: Cell): number =>
  Math.min(x, y, cols - 1 - x, rows - 1 - y);

function ringAt({ cols, rows }: GameView, depth: number): Cell[] {
  // A saved state may hold any depth, and a ring outside the board could be of any size.
  if (depth < 0) return [];
  const [right, bottom] = [cols - 1 - depth, rows - 1 - depth];
  const cells = [];
  for (let y = depth; y <= bottom; y++) {
    const stride = y === depth || y === bottom ? 1 : Math.max(1, right - depth);
    for (let x = depth; x <= right; x += stride) cells.push({ x, y });
  }
  return cells;
}

const ticksOpen = (game: GameView, depth: number): number =>
  ringAt(game, depth).length * TICKS_PER_CELL + WARNING_TICKS;

/**
 * The walls close in, a ring at a time. A ring's cells are marked `closing` first. Emits `warn` and
 * `close` with the `ring`, from 0 at the edge.
 */
export const arena = defineMode({
  name: 'arena',
  version: 1,
  tiles: { closing: {} },
  refuses: needs({ side: 6 }),
  state: () => ({
    /** The next ring to close, and the tick on which it does. */
    ring: 0,
    closesAt: 0,
    /** Cells of closed rings that become walls as soon as a body has left them. */
    due: [] as Cell[],
  }),
  setup({ game, state }) {
    state.closesAt = ticksOpen(game, 0);
  },
  judge({ game, state: { ring, closesAt } }, { to, reason }) {
    const closed = game.tick + 1 < closesAt ? ring : ring + 1;
    return !reason && depthOf(game, to) < closed ? { die: 'crushed' } : undefined;
  },
  afterTick({ game, state, edit, emit }) {
    const { ring, closesAt } = state;
    if (game.tick === closesAt - WARNING_TICKS) {
      for (const cell of ringAt(game, ring)) {
        if (isFloor(game, cell) || tileOn(game, cell))
          edit({ type: 'set-tile', cell, tile: 'closing' });
      }
      emit('warn', { ring });
    } else if (game.tick === closesAt) {
      state.due.push(...ringAt(game, ring));
      state.closesAt += ticksOpen(game, ++state.ring);
      emit('close', { ring });
    }
    state.due = state.due.filter((cell) => {
      const content = game.cellAt(cell.x, cell.y);
      if (content === 'snake') return true;
      if (content === 'food') edit({ type: 'remove-food', cell });
      if (tileOn(game, cell)) edit({ type: 'set-tile', cell, tile: null });
      if (content === 'food' || content === 'empty') edit({ type: 'add-wall', cell });
      return false;
    });
  },
});
