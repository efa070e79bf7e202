import type { Cell } from '@snake/core';
import { colsIn, FLOOR, HEADS, signAt, type Grid } from './grid.js';

/** Why the game refuses a map, in terms of the picture. */
export interface Flaw {
  /** The cell to mark. */
  readonly cell: Cell;
  /** Words for someone who draws, where the game's are for someone who types. */
  readonly advice?: string;
}

/** One step in the way that each of `HEADS` faces. */
const steps = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

export const isAboutHead = (message = ''): boolean => message.includes('the head at');

/** The map with its heads rubbed out, which leaves the start to the game. */
export const withoutHeads = (map: string): string => map.replace(/[<>^v]/gi, FLOOR);

/** Finds the cell that the element's message names by its place in the map's text. */
export function flawIn(grid: Grid, map: string, message = ''): Flaw | undefined {
  const [, line, column] = /at line (\d+), column (\d+)/.exec(message)?.map(Number) ?? [];
  if (!line || !column) return undefined;
  const lines = map.split(/\r\n?|\n/);
  const cell = {
    x: column - 1 - Math.max(0, lines[line - 1]?.search(/\S/) ?? 0),
    y: line - 1 - lines.findIndex((each) => each.trim()),
  };

  const step = steps[HEADS.indexOf(signAt(grid, cell))];
  if (!step || !message.includes('faces a wall')) return { cell };
  const [cols, rows] = [colsIn(grid), grid.length];
  const ahead = { x: cell.x + step.x, y: cell.y + step.y };
  const isOnBoard = ahead.x >= 0 && ahead.x < cols && ahead.y >= 0 && ahead.y < rows;
  return {
    cell: isOnBoard ? ahead : cell,
    advice:
      'The wall at the mark blocks a head, so your page would ignore this map, and the game here picks its own start. Clear the way, or move or turn the head.',
  };
}
