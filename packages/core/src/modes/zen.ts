import { defineMode, type GameView } from '../index.js';
import { needs, rotate, snakeOf } from '../mode-kit/index.js';
import { zen1 } from './earlier/zen.js';
import { isRoom } from './parts/ways.js';

function isInDeadEnd(game: GameView, player: number): boolean {
  const { head, direction } = snakeOf(game, player);
  return ![0, 1, 3].some((quarters) =>
    isRoom(game, game.neighbor(head, rotate(direction, quarters))),
  );
}

/**
 * Nothing kills: a snake crosses bodies, waits at walls and turns round in a dead end. The game ends
 * when no open cell is left.
 */
export const zen = defineMode({
  name: 'zen',
  version: 2,
  // The last verdict stands.
  priority: 100,
  overlaps: true,
  refuses: needs({ without: ['arena', 'gates', 'holes', 'phase', 'shields'] }),
  judge: (_, { reason }) => (reason ? 'pass' : undefined),
  afterTick({ game, edit }) {
    game.snakes.forEach((_, player) => {
      if (!isInDeadEnd(game, player)) return;
      edit({ type: 'reverse', player });
      // With both ends shut in, it gives up the end that was its head, and so backs out of there.
      if (isInDeadEnd(game, player))
        edit({ type: 'grow', player, by: -1 - snakeOf(game, player).growth });
    });
  },
  earlier: [zen1],
});
