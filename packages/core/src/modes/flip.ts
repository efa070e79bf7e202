import { defineMode } from '../index.js';
import { bitesIn, snakeOf, swerveAfterBite } from '../mode-kit/index.js';

/** A bite swaps head and tail. Emits `flip` with the `player` and the `cell` of its new head. */
export const flip = defineMode({
  name: 'flip',
  version: 1,
  // Other modes keep their dangers away from the new head.
  priority: -1,
  steer: swerveAfterBite,
  afterTick({ game, edit, emit }, events) {
    for (const { player } of bitesIn(events)) {
      edit({ type: 'reverse', player });
      if (game.safeMoves(player).length) emit('flip', { player, cell: snakeOf(game, player).head });
      // A tail that is shut in stays the tail.
      else edit({ type: 'reverse', player });
    }
  },
});
