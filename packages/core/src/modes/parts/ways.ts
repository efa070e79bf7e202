import { directions, type Cell, type GameView } from '../../index.js';
import {
  distance,
  isFloor,
  isInTheOpen,
  isSame,
  keyOf,
  rectangle,
  reflectionOf,
  tileOn,
} from '../../mode-kit/index.js';
import { holdsForTwins } from './cells.js';

/** Two cells are no loop, since a snake cannot reverse. */
const SHORTEST_LOOP = 4;
/** A loop of this many cells is taken to hold any snake. */
const LONGEST_LOOP = 24;
const MOST_VISITS = 300;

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
    .filter(
      (to) =>
        to !== from && holdsForTwins(game, to, isRoom) && !isSame(reflectionOf(game, to), from),
    );

/** Whether a snake of some length can go round and round a loop, and never meet its twin. */
function holds(game: GameView, loop: readonly Cell[], length: number): boolean {
  const places = new Map(loop.map((cell, i) => [keyOf(cell), i]));
  const isClear = (cell: Cell, i: number): boolean => {
    const apart = Math.abs((places.get(keyOf(reflectionOf(game, cell))) ?? i) - i);
    return !apart || Math.min(apart, loop.length - apart) >= length;
  };
  return loop.length >= length && loop.every(isClear);
}

/** Whether a short search finds a loop through a cell that holds a snake of some length. */
function isOnLoop(game: GameView, start: Cell, length: number): boolean {
  const way: Cell[] = [];
  const exhausted = new Set<number>();
  let visitsLeft = MOST_VISITS;

  function goesRoundFrom(cell: Cell): boolean {
    if (way.some((other) => isSame(other, cell)) || visitsLeft-- <= 0) return false;
    // Once a way is long enough, all that matters is whether a cell leads back, so one try will do.
    if (way.length >= length) {
      if (exhausted.has(keyOf(cell))) return false;
      exhausted.add(keyOf(cell));
    }
    way.push(cell);
    // Heading away from the start at first, and then back to it, finds most loops at once.
    const sign = way.length < length / 2 ? -1 : 1;
    const isFound = waysOn(game, cell)
      .sort((a, b) => sign * (distance(a, start) - distance(b, start)))
      .some((next) => (isSame(next, start) ? holds(game, way, length) : goesRoundFrom(next)));
    way.pop();
    return isFound;
  }

  return waysOn(game, start).length > 1 && goesRoundFrom(start);
}

/** Whether a snake can come to a cell, grow there and go on for ever, so that it is no blind alley. */
export function isThroughWay(game: GameView, cell: Cell): boolean {
  // A snake can turn round in three cells by three.
  if (rectangle(cell, cell, 1).some((near) => holdsForTwins(game, near, isInTheOpen))) return true;
  const longest = Math.max(...game.snakes.map(({ length, growth }) => length + growth));
  const length = Math.min(Math.max(SHORTEST_LOOP, longest + 1), LONGEST_LOOP);
  return isRoom(game, reflectionOf(game, cell)) && isOnLoop(game, cell, length);
}
