import type { Cell, Direction, GameView } from '../index.js';
import { SIDES } from './sides.js';

/** A number that stands for a cell in a set or a map. */
export const keyOf = ({ x, y }: Cell): number => y * 1024 + x;

/** Whether two cells are the same one. A missing cell is no cell's equal. */
export const isSame = (a: Cell | undefined, b: Cell | undefined): boolean =>
  !!a && a.x === b?.x && a.y === b.y;

/** A direction after some quarter turns clockwise. Two reverse it. */
export const rotate = (direction: Direction, quarters: number): Direction =>
  SIDES[(SIDES.indexOf(direction) + quarters) & 3] as Direction;

/** A cell's tile, if it has one. */
export const tileOn = (game: GameView, cell: Cell | undefined): string | undefined =>
  cell && game.tileAt(cell.x, cell.y);

/** Whether a cell is on the board, and is not a wall, a solid tile or a portal. */
export function isFloor(game: GameView, cell: Cell | undefined): boolean {
  const content = cell ? game.cellAt(cell.x, cell.y) : 'wall';
  return content !== 'wall' && content !== 'portal';
}

/** Whether a cell is floor with no snake, food or tile on it. */
export const isBare = (game: GameView, cell: Cell | undefined): boolean =>
  !!cell && game.cellAt(cell.x, cell.y) === 'empty' && !tileOn(game, cell);

/** The directions in which a cell has floor beside it. */
export const openSides = (game: GameView, cell: Cell): Direction[] =>
  SIDES.filter((side) => isFloor(game, game.neighbor(cell, side)));

/** Where a mirrored twin's head is when its player's is on a cell. With no such twin, the cell itself. */
export function reflectionOf(game: GameView, cell: Cell): Cell {
  const { players, modes = [] } = game.options;
  const isMirrored =
    game.snakes.length > players && [...modes].some(({ twin }) => twin === 'mirrored');
  return isMirrored ? { x: game.cols - 1 - cell.x, y: game.rows - 1 - cell.y } : cell;
}

/** More than the largest board and any margin that makes sense. */
const LARGEST_RECTANGLE = 2 ** 21;

/** The rectangle with two cells at its corners, and a margin round it. It may leave the board. */
export function rectangle(a: Cell, b: Cell, margin: number): Cell[] {
  const [left, top] = [Math.min(a.x, b.x) - margin, Math.min(a.y, b.y) - margin];
  const [width, height] = [
    Math.abs(a.x - b.x) + 2 * margin + 1,
    Math.abs(a.y - b.y) + 2 * margin + 1,
  ];
  // The corners may come from a damaged state, and the game cannot stop a loop that never reads it.
  if (width * height > LARGEST_RECTANGLE)
    throw new RangeError('a rectangle is larger than any board');
  const cells = [];
  for (let y = 0; y < height && width > 0; y++) {
    for (let x = 0; x < width; x++) cells.push({ x: left + x, y: top + y });
  }
  return cells;
}
