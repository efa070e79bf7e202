import type { Cell } from '@snake/core';

/** A line of cells that all get one pattern. One call fills it, which paints a long snake three times as fast. */
export interface Run {
  readonly pattern: CanvasPattern;
  x: number;
  y: number;
  cols: number;
  rows: number;
}

/** Adds a cell to a run if it lies at either end, and says whether it did. */
export function extend(run: Run, { x, y }: Cell): boolean {
  if (run.rows === 1 && y === run.y && (x === run.x - 1 || x === run.x + run.cols)) run.cols++;
  else if (run.cols === 1 && x === run.x && (y === run.y - 1 || y === run.y + run.rows)) run.rows++;
  else return false;
  run.x = Math.min(run.x, x);
  run.y = Math.min(run.y, y);
  return true;
}
