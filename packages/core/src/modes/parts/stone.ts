import type { Cell, GameEvent, GameView, ModeContext } from '../../index.js';
import {
  canBlock,
  isFloor,
  mealsIn,
  nearHeads,
  openSides,
  snakeOf,
  swapTile,
  tileOn,
} from '../../mode-kit/index.js';

export type StoneTile = 'stone' | 'cracked-stone';
export type StoneContext = ModeContext<{ stones: Cell[] }, StoneTile>;

export const isStone = (tile: string | undefined): boolean =>
  tile === 'stone' || tile === 'cracked-stone';

/** Another mode's tile, such as a gate or a locked box, needs the room round it. */
function crowdsTile(game: GameView, { x, y }: Cell): boolean {
  for (let i = 0; i < 9; i++) {
    const tile = game.tileAt(x - 1 + (i % 3), y - 1 + Math.floor(i / 3));
    if (tile && !isStone(tile)) return true;
  }
  return false;
}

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
  const { game, edit, emit } = context;
  const meals = mealsIn(game, events);
  if (!meals.length) return;

  const stones = [...context.frozenState.stones];
  // A stone that would leave a dead end waits for those round it.
  const crumbled = stones.filter(
    (cell) =>
      tileOn(game, cell) === 'cracked-stone' &&
      openSides(game, cell).length > 1 &&
      edit({ type: 'set-tile', cell, tile: null }),
  );
  const standing = stones.filter(
    (cell) => swapTile(context, cell, 'stone', 'cracked-stone') || isStone(tileOn(game, cell)),
  );

  const isNear = nearHeads(game);
  const carved: Cell[] = [];
  for (const { player } of meals) {
    for (const cell of snakeOf(game, player).body()) if (!isNear(cell)) carved.push(...carve(cell));
  }
  context.state = { stones: [...standing, ...carved] };
  if (crumbled.length) emit('crumble', { cells: crumbled });
  if (carved.length) emit('carve', { cells: carved });
}
