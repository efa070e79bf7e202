import { defineMode, type Cell, type Segment } from '../index.js';
import {
  FAIR_MOVES,
  isBare,
  keyOf,
  living,
  needs,
  rotate,
  swapTile,
  tileOn,
} from '../mode-kit/index.js';

interface Spike extends Cell {
  /** The tick on which its bud appeared. */
  readonly since: number;
}

/** The cells beside a body grow buds, which are deadly spikes three ticks later. */
export const spikes = defineMode({
  name: 'spikes',
  version: 1,
  tiles: { 'spike-bud': {}, spike: { solid: true } },
  refuses: needs({ side: 6 }),
  state: () => ({ spikes: [] as Spike[] }),
  judge: ({ game }, { to }) => (tileOn(game, to) === 'spike' ? { die: 'spike' } : undefined),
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
          if (cell && game.cellAt(cell.x, cell.y) !== 'snake') flanks.set(keyOf(cell), cell);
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
});
