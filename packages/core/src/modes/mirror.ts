import { defineMode } from '../index.js';
import { bitesIn, isFloor, kindOf, needs, rotate, snakeOf } from '../mode-kit/index.js';

/**
 * A twin copies each move, mirrored through the centre. The two share a score and grow together,
 * and either's crash is the end of both.
 */
export const mirror = defineMode({
  name: 'mirror',
  version: 1,
  // The twin copies what other modes have made of the move.
  priority: 1,
  twin: true,
  refuses: needs({ side: 6, without: ['crates', 'flip', 'warp'] }),
  steer({ game }, index) {
    const { player } = snakeOf(game, index);
    return index === player ? undefined : rotate(snakeOf(game, player).direction, 2);
  },
  // The twin's crash would end the game anyway. Saying so here lets `safeMoves` see it coming.
  judge({ game }, { player, direction, reason }) {
    const twin = game.snakes[player + game.options.players];
    if (reason || !twin) return undefined;
    // On a lopsided map a twin may start with the player's heading, and it cannot reverse.
    const way = twin.direction === direction ? direction : rotate(direction, 2);
    return isFloor(game, game.neighbor(twin.head, way)) ? undefined : { die: 'twin' };
  },
  afterTick({ game, edit }, events) {
    for (const bite of bitesIn(events)) {
      const other = (bite.player + game.options.players) % game.snakes.length;
      edit({ type: 'grow', player: other, by: kindOf(game, bite).grow });
    }
  },
});
