import type { ModeContext } from '../../index.js';
import { snakeOf } from '../../mode-kit/index.js';

/** Swaps a snake's head and tail, and emits `flip`. A tail with no safe move stays the tail. */
export function turnRound(
  { game, edit, emit }: ModeContext<undefined, never>,
  player: number,
  demands: { mercy: boolean },
): void {
  edit({ type: 'reverse', player });
  if (game.safeMoves(player, demands).length)
    emit('flip', { player, cell: snakeOf(game, player).head });
  else edit({ type: 'reverse', player });
}
