import { defineMode, type Cell } from '../index.js';
import { needs, ordinaryFood, reflectionOf, swapTile, tileOn } from '../mode-kit/index.js';
import { statues1 } from './earlier/statues.js';
import { showsFood } from './parts/cells.js';
import { isStone, leaveStatues, petrify, type StoneContext } from './parts/stone.js';

/** A stone stops a mirrored twin's player as well, so both cells turn to stone or neither does. */
function carve(context: StoneContext, cell: Cell): Cell[] {
  const { game } = context;
  const other = reflectionOf(game, cell);
  if (!petrify(context, cell)) return [];
  if (other === cell) return [cell];
  if (!showsFood(game, other) && petrify(context, other)) return [cell, other];
  swapTile(context, cell, 'stone', null);
  return [];
}

function crumbleAll(context: StoneContext): void {
  const cells = context.state.stones.filter((cell) => isStone(tileOn(context.game, cell)));
  for (const cell of cells) context.edit({ type: 'set-tile', cell, tile: null });
  context.state.stones = [];
  if (cells.length) context.emit('crumble', { cells });
}

/**
 * A bite leaves the body's shape behind in stone, with gaps where it would shut a way. The next
 * bite cracks it, and the one after crumbles it. Emits `carve` and `crumble` with their `cells`.
 */
export const statues = defineMode({
  name: 'statues',
  version: 2,
  tiles: {
    stone: { solid: true, temporary: true },
    'cracked-stone': { solid: true, temporary: true },
  },
  refuses: needs({ side: 6, without: ['arena', 'spikes'] }),
  state: () => ({ stones: [] as Cell[] }),
  judge: ({ game }, { to }) => (isStone(tileOn(game, to)) ? { die: 'stone' } : undefined),
  afterTick(context, events) {
    const { game } = context;
    leaveStatues(context, events, (cell) => carve(context, cell));
    // Stone waits for a bite, so it has to give way if it leaves no room for food.
    const isStarved = game.options.food > 0 && !ordinaryFood(game).length;
    if (isStarved && !context.freeCell()) crumbleAll(context);
  },
  earlier: [statues1],
});
