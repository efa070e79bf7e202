import { directions, type Cell, type GameView, type ModeContext } from '../../index.js';
import { tileOn } from '../../mode-kit/index.js';

/** A tile for each choice of one to three guarded sides, such as `shield-up-left`. */
export const SHIELDS = Array.from({ length: 14 }, (_, i) =>
  ['shield', ...directions.filter((_, side) => (i + 1) & (1 << side))].join('-'),
);

export function shieldOn(game: GameView, cell: Cell): string | undefined {
  const tile = tileOn(game, cell);
  return tile && SHIELDS.find((name) => name === tile);
}

/** Takes the shield off a cell, if it has one, and emits `break`. */
export function breakShield(
  { game, edit, emit }: Pick<ModeContext, 'game' | 'edit' | 'emit'>,
  cell: Cell,
): void {
  if (!shieldOn(game, cell)) return;
  edit({ type: 'set-tile', cell, tile: null });
  emit('break', { cell });
}
