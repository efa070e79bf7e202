import type { Cell } from '@snake/core';

/** A line of cells that all get one picture. */
interface Run extends Cell {
  readonly pattern: CanvasPattern;
  readonly cols: number;
  readonly rows: number;
}

/**
 * Pictures of one cell that are drawn once and then copied. Neighbours in a line that get the same
 * picture are filled with one call, which makes a full repaint of a long snake three
 * times as quick. So a copy may wait until `flush()`.
 */
export class CellCache {
  readonly #patterns = new Map<number | string, CanvasPattern>();
  readonly #context: CanvasRenderingContext2D;
  readonly #size: number;
  #blank?: HTMLCanvasElement;
  #run?: Run;

  constructor(context: CanvasRenderingContext2D, size: number) {
    this.#context = context;
    this.#size = size;
  }

  /** Copies the picture of a key to a cell. `draw` makes it, on a canvas of one cell, if it is new. */
  copy({ x, y }: Cell, key: number | string, draw: (blank: HTMLCanvasElement) => void): void {
    const pattern = this.#patterns.get(key) ?? this.#add(key, draw);
    const run = this.#run;
    if (run?.pattern === pattern) {
      const left = Math.min(run.x, x);
      const top = Math.min(run.y, y);
      const cols = Math.max(run.x + run.cols, x + 1) - left;
      const rows = Math.max(run.y + run.rows, y + 1) - top;
      if (cols * rows === run.cols * run.rows + 1) {
        this.#run = { pattern, x: left, y: top, cols, rows };
        return;
      }
    }
    this.flush();
    this.#run = { pattern, x, y, cols: 1, rows: 1 };
  }

  /** Makes the copies that are waiting. The context must not have been moved. */
  flush(): void {
    if (!this.#run) return;
    const { pattern, x, y, cols, rows } = this.#run;
    const size = this.#size;
    this.#run = undefined;
    this.#context.fillStyle = pattern;
    this.#context.fillRect(x * size, y * size, cols * size, rows * size);
  }

  #add(key: number | string, draw: (blank: HTMLCanvasElement) => void): CanvasPattern {
    const blank = (this.#blank ??= document.createElement('canvas'));
    // Setting a size clears the canvas. Patterns keep their own copy.
    blank.width = blank.height = this.#size;
    draw(blank);
    const pattern = this.#context.createPattern(blank, 'repeat') as CanvasPattern;
    this.#patterns.set(key, pattern);
    return pattern;
  }
}
