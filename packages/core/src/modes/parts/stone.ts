import type { Cell, GameEvent, GameView, ModeContext } from '../../index.js';
import {
  canBlock,
  isFloor,
  mealsIn,
  nearHeads,
  openSides,
  rectangle,
  snakeOf,
  swapTile,
  tileOn,
} from '../../mode-kit/index.js';

export type StoneTile = 'stone' | 'cracked-stone';
export type StoneContext = ModeContext<{ stones: Cell[] }, StoneTile>;

export const isStone = (tile: string | undefined): boolean =>
  tile === 'stone' || tile === 'cracked-stone';

/** Another mode's tile, such as a gate or a locked box, needs the room round it. */
const crowdsTile = (game: GameView, cell: Cell): boolean =>
  rectangle(cell, cell, 1).some((other) => {
    const tile = tileOn(game, other);
    return tile && !isStone(tile);
  });

/** Turns a cell to stone, unless that would shut a way. Returns whether it has. */
export function petrify(context: StoneContext, cell: Cell): boolean {
  const { game } = context;
  return (
    isFloor(game, cell) &&
    !crowdsTile(game, cell) &&
    canBlock(game, cell) &&
    swapTile(context, cell, null, 'stone')
  );
}

/**
 * After a meal, ages the stone that stands, and calls `carve` for each cell of the eater's body that
 * no head is near. That returns the cells which it has turned to stone.
 */
export function leaveStatues(
  context: StoneContext,
  events: readonly GameEvent[],
  carve: (cell: Cell) => Cell[],
): void {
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
    .flatMap((cell) => (isNear(cell) ? [] : carve(cell)));
  context.state.stones = [...standing, ...carved];
  if (crumbled.length) emit('crumble', { cells: crumbled });
  if (carved.length) emit('carve', { cells: carved });
}
