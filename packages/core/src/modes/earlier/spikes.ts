import type { Cell, EarlierVersion, Segment } from '../../index.js';
import { FAIR_MOVES, isBare, keyOf, living, rotate, swapTile } from '../../mode-kit/index.js';
import { contentOf } from '../parts/cells.js';

interface Spike extends Cell {
  /** The tick on which its bud appeared. */
  readonly since: number;
}

/** Each tick looked at the whole of each body, and spikes could shut in a head that waited. */
export const spikes1: EarlierVersion<{ spikes: Spike[] }, 'spike-bud' | 'spike'> = {
  version: 1,
  tiles: { 'spike-bud': {}, spike: { solid: true } },
  state: () => ({ spikes: [] }),
  setup: undefined,
  steer: undefined,
  afterTick(context) {
    const { game, state } = context;
    const snakes = living(game);
    // The last picture keeps the spike that ended the game.
    if (!snakes.length) return;

    const flanks = new Map<number, Cell>();
    for (const snake of snakes) {
      for (let i = 0; i < snake.length; i++) {
        const segment = snake.segment(i) as Segment;
        for (const quarters of [1, 3]) {
          const cell = game.neighbor(segment, rotate(segment.direction, quarters));
          if (cell && contentOf(game, cell) !== 'snake') flanks.set(keyOf(cell), cell);
        }
      }
    }

    state.spikes = state.spikes.filter((spike) => {
      const stays = flanks.has(keyOf(spike));
      const age = game.tick - spike.since;
      if (!stays) swapTile(context, spike, age > FAIR_MOVES ? 'spike' : 'spike-bud', null);
      else if (age === FAIR_MOVES) swapTile(context, spike, 'spike-bud', 'spike');
      return stays;
    });
    for (const cell of flanks.values()) {
      if (isBare(game, cell) && swapTile(context, cell, null, 'spike-bud')) {
        state.spikes.push({ ...cell, since: game.tick });
      }
    }
  },
};
