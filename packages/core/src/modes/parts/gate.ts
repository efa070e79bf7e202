import type { Cell, Direction, GameView, ModeContext } from '../../index.js';
import { tileOn } from '../../mode-kit/index.js';

export type GateTile = 'gate-horizontal' | 'gate-vertical';

/** Whether a cell has a gate that lies across a direction. */
export const isAcross = (game: GameView, cell: Cell, direction: Direction): boolean =>
  tileOn(game, cell) ===
  (direction === 'up' || direction === 'down' ? 'gate-horizontal' : 'gate-vertical');

export function buildGate(
  { edit, emit }: Pick<ModeContext<unknown, GateTile>, 'edit' | 'emit'>,
  cell: Cell,
  isHorizontal: boolean,
): void {
  edit({ type: 'set-tile', cell, tile: isHorizontal ? 'gate-horizontal' : 'gate-vertical' });
  emit('build', { cell });
}
