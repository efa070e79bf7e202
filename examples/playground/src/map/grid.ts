import type { Cell, Direction } from '@snake/core';

/** A map as rows of signs, all of one length. Every change makes a new grid. */
export type Grid = readonly (readonly string[])[];

export const WALL = '#';
export const FLOOR = '.';
/** Clockwise, from the way that a new head faces. */
export const HEADS = ['>', 'v', '<', '^'];
export const MAX_HEADS = 4;
/** On a larger board a cell is too small to hit. */
export const MAX_SIDE = 100;
const DIGITS = [...'1234567890'];

export const headFacing = (direction: Direction): string =>
  ({ right: '>', down: 'v', left: '<', up: '^' })[direction];

export const isHead = (sign: string): boolean => HEADS.includes(sign);
export const isPortal = (sign: string): boolean => DIGITS.includes(sign);

/** A map's rows, without the white space that the game ignores too. */
export const rowsOf = (text: string): string[] =>
  text
    .trim()
    .split(/\r\n?|\n/)
    .map((row) => row.trim());

export const colsIn = (grid: Grid): number => grid[0]?.length ?? 0;
export const signAt = (grid: Grid, { x, y }: Cell): string => grid[y]?.[x] ?? FLOOR;
export const toText = (grid: Grid): string => grid.map((row) => row.join('')).join('\n');

/** Crops a grid, or adds floor on the right and below. A portal goes with its twin. */
export function resize(grid: Grid, cols: number, rows: number): Grid {
  const lost = new Set(grid.flatMap((row, y) => row.slice(y < rows ? cols : 0)).filter(isPortal));
  return Array.from({ length: rows }, (_, y) =>
    Array.from({ length: cols }, (_, x) => signAt(grid, { x, y })).map((sign) =>
      lost.has(sign) ? FLOOR : sign,
    ),
  );
}

/** Reads a map, filling out short rows. Gives nothing if it is too large to draw on. */
export function fromText(text: string): Grid | undefined {
  const rows = rowsOf(text.normalize('NFKC').replaceAll('V', 'v'));
  if (rows.length > MAX_SIDE || rows.some((row) => row.length > MAX_SIDE)) return undefined;
  const grid = rows.map((row) => [...row]);
  return resize(grid, Math.max(...grid.map((row) => row.length)), grid.length);
}

/** Writes one cell. Writing over a portal takes its twin away. */
export function put(grid: Grid, cell: Cell, sign: string): Grid {
  const old = signAt(grid, cell);
  return grid.map((row, y) =>
    row.map((each, x) => {
      if (x === cell.x && y === cell.y) return sign;
      return each === old && isPortal(old) ? FLOOR : each;
    }),
  );
}

export const headsIn = (grid: Grid): Cell[] =>
  grid.flatMap((row, y) => row.flatMap((sign, x) => (isHead(sign) ? { x, y } : [])));

export const freeDigit = (grid: Grid): string | undefined =>
  DIGITS.find((digit) => !grid.some((row) => row.includes(digit)));

/** The cells on a straight line, so that a quick drag leaves no gaps. */
export function lineBetween(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}
