import type { Cell, GameView, ModeContext } from '../../index.js';
import { isFloor, tileOn } from '../../mode-kit/index.js';
import { contentOf } from './cells.js';

export const WARNING_TICKS = 24;
/** A ring stays open for this many ticks for each of its cells, and the warning. */
const TICKS_PER_CELL = 2;

export interface Rings {
  /** The next ring to close, and the tick on which it does. */
  ring: number;
  closesAt: number;
  /** Cells of closed rings that become walls as soon as a body has left them. */
  due: Cell[];
}
export type RingsContext = ModeContext<Rings, 'closing'>;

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

export const ticksOpen = (game: GameView, depth: number): number =>
  ringAt(game, depth).length * TICKS_PER_CELL + WARNING_TICKS;

/** Marks or closes the next ring if its time has come, and builds the walls that are due. */
export function closeIn({ game, state, edit, emit }: RingsContext): void {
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
    const content = contentOf(game, cell);
    if (content === 'snake') return true;
    if (content === 'food') edit({ type: 'remove-food', cell });
    if (tileOn(game, cell)) edit({ type: 'set-tile', cell, tile: null });
    if (content === 'food' || content === 'empty') edit({ type: 'add-wall', cell });
    return false;
  });
}
