import { defineMode, type SnakeView } from '../index.js';
import { bitesIn, isSame, snakeOf } from '../mode-kit/index.js';
import { filledByLength } from './earlier/by-length.js';
import { hasRespawned } from './parts/respawns.js';

/**
 * A bite turns the body as it lies into a ghost that any head can cross. New cells are solid.
 * Emits `fade` with the `player` and the `cell` of the bite.
 */
export const phase = defineMode({
  name: 'phase',
  version: 2,
  overlaps: true,
  state: () => ({
    /** For each snake, how many cells are solid, from the head back. The rest is ghost. */
    solid: [] as number[],
  }),
  setup({ game, state }) {
    state.solid = game.snakes.map(({ length }) => length);
  },
  judge({ game, state }, { to, reason }) {
    if (reason !== 'self' && reason !== 'snake') return undefined;
    const blocks = (snake: SnakeView, player: number): boolean =>
      snake.alive &&
      snake.body().some((cell, i) => i < (state.solid[player] ?? 0) && isSame(cell, to));
    return game.snakes.some(blocks) ? undefined : 'pass';
  },
  afterTick({ game, state, emit }, events) {
    // Twins share their meals, so they fade together.
    state.solid = game.snakes.map(({ length, fedAt }, i) =>
      hasRespawned(events, i)
        ? length
        : fedAt === game.tick
          ? 1
          : Math.min(length, (state.solid[i] ?? 0) + 1),
    );
    for (const { player, cell } of bitesIn(events)) {
      if (snakeOf(game, player).fedAt === game.tick) emit('fade', { player, cell });
    }
  },
  earlier: [filledByLength],
});
