import { defineMode, type Cell, type GameView } from '../index.js';
import {
  canBlock,
  isFloor,
  mealsIn,
  nearHeads,
  needs,
  openSides,
  rectangle,
  snakeOf,
  swapTile,
  tileOn,
} from '../mode-kit/index.js';

const isStone = (tile: string | undefined): boolean => tile === 'stone' || tile === 'cracked-stone';

/** Another mode's tile, such as a gate or a locked box, needs the room round it. */
const crowdsTile = (game: GameView, cell: Cell): boolean =>
  rectangle(cell, cell, 1)
    .map((other) => tileOn(game, other))
    .some((tile) => tile && !isStone(tile));

/**
 * A bite leaves the body's shape behind in stone, with gaps where it would shut a way. The next
 * bite cracks it, and the one after crumbles it. Emits `carve` and `crumble` with their `cells`.
 */
export const statues = defineMode({
  name: 'statues',
  version: 1,
  tiles: { stone: { solid: true }, 'cracked-stone': { solid: true } },
  refuses: needs({ side: 6, without: ['arena', 'spikes'] }),
  state: () => ({ stones: [] as Cell[] }),
  judge: ({ game }, { to }) => (isStone(tileOn(game, to)) ? { die: 'stone' } : undefined),
  afterTick(context, events) {
    const { game, emit } = context;
    const meals = mealsIn(game, events);
    if (!meals.length) return;

    const { stones } = context.state;
    // A stone that would leave a dead end waits for those round it.
    const crumbled = stones.filter(
      (cell) => openSides(game, cell).length > 1 && swapTile(context, cell, 'cracked-stone', null),
    );
    for (const cell of stones) swapTile(context, cell, 'stone', 'cracked-stone');
    const standing = stones.filter((cell) => isStone(tileOn(game, cell)));

    const isNear = nearHeads(game);
    const carved = meals
      .flatMap(({ player }) => snakeOf(game, player).body())
      .filter(
        (cell) =>
          !isNear(cell) &&
          isFloor(game, cell) &&
          !crowdsTile(game, cell) &&
          canBlock(game, cell) &&
          swapTile(context, cell, null, 'stone'),
      );
    context.state.stones = [...standing, ...carved];
    if (crumbled.length) emit('crumble', { cells: crumbled });
    if (carved.length) emit('carve', { cells: carved });
  },
});
