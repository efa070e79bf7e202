import type { Cell, GameView, ModeContext } from '../../index.js';
import { tileOn } from '../../mode-kit/index.js';

/** In `setup`, the cells on which the map's legend has laid a tile, in reading order. */
export const drawnAs = (game: GameView, tile: string): Cell[] =>
  game.changedCells.filter((cell) => tileOn(game, cell) === tile);

/** Puts a food in each `box` that the map draws, and pairs it with a drawn `opener`. */
export function fillDrawnBoxes(
  { game, edit }: Pick<ModeContext<unknown, never>, 'game' | 'edit'>,
  box: string,
  opener: string,
): [Cell, Cell][] {
  const [boxes, openers] = [drawnAs(game, box), drawnAs(game, opener)];
  if (boxes.length !== openers.length)
    throw new Error(`the map needs one ${opener} for each ${box}`);
  return boxes.map((cell, i) => {
    edit({ type: 'add-food', cell });
    return [cell, openers[i] as Cell];
  });
}
