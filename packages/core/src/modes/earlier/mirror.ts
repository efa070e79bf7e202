import type { EarlierVersion } from '../../index.js';
import { isFloor, rotate, snakeOf } from '../../mode-kit/index.js';
import { shareGrowth } from '../parts/share-growth.js';

/** Food could lie where a bite killed the twin, and `safeMoves` saw only the twin's walls. */
export const mirror1: EarlierVersion<undefined, never> = {
  version: 1,
  twin: true,
  setup: undefined,
  steer({ game }, index) {
    const { player } = snakeOf(game, index);
    return index === player ? undefined : rotate(snakeOf(game, player).direction, 2);
  },
  judge({ game }, { player, direction, reason }) {
    const twin = game.snakes[player + game.options.players];
    if (reason || !twin) return undefined;
    // On a lopsided map a twin may start with the player's heading, and it cannot reverse.
    const way = twin.direction === direction ? direction : rotate(direction, 2);
    return isFloor(game, game.neighbor(twin.head, way)) ? undefined : { die: 'twin' };
  },
  afterTick: shareGrowth,
};
