import { directions, type Cell, type GameView } from '../../index.js';
import {
  isFloor,
  isInTheOpen,
  isSame,
  keyOf,
  rectangle,
  reflectionOf,
  tileOn,
} from '../../mode-kit/index.js';

/** A way that opens onto this many cells is taken to lead somewhere. */
const ROOMY_CELLS = 24;

/** Whether a cell is floor, or will be again once its tile has gone. */
export function isRoom(game: GameView, cell: Cell | undefined): boolean {
  if (isFloor(game, cell)) return true;
  const tile = tileOn(game, cell);
  return !!tile && !!game.options.modes?.some(({ tiles }) => tiles?.[tile]?.temporary);
}

/** The cells to which a head can move on, with room for its twin too. Twins cannot swap places. */
const waysOn = (game: GameView, from: Cell): Cell[] =>
  directions
    .map((way) => game.neighbor(from, way) ?? from)
    .filter((to) => {
      const other = reflectionOf(game, to);
      return to !== from && isRoom(game, to) && isRoom(game, other) && !isSame(other, from);
    });

/** A way that keeps off some cells, from one cell to where there is room. It begins with those cells. */
function wayOut(game: GameView, from: Cell, taken: readonly Cell[]): Cell[] | undefined {
  const found = new Set(taken.map(keyOf));
  if (found.has(keyOf(from))) return undefined;
  found.add(keyOf(from));
  const ways = [[...taken, from]];
  for (const way of ways) {
    if (ways.length >= ROOMY_CELLS) return ways.at(-1);
    for (const next of waysOn(game, way.at(-1) as Cell)) {
      if (!found.has(keyOf(next))) ways.push([...way, next]);
      found.add(keyOf(next));
    }
  }
  return undefined;
}

/** Whether a snake can come to a cell by one way and leave by another, so that it is no blind alley. */
export function isThroughWay(game: GameView, cell: Cell): boolean {
  const isOpen = (near: Cell): boolean =>
    isInTheOpen(game, near) && isInTheOpen(game, reflectionOf(game, near));
  // A snake can turn round in three cells by three.
  if (isOpen(cell) || rectangle(cell, cell, 1).some(isOpen)) return true;
  const sides = isRoom(game, reflectionOf(game, cell)) ? waysOn(game, cell) : [];
  return sides.some((entrance) => {
    const wayIn = wayOut(game, entrance, [cell]);
    return wayIn && sides.some((exit) => wayOut(game, exit, wayIn));
  });
}
