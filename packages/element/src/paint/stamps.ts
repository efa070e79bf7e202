import type { Cell } from '@snake/core';

/** A rectangle of cells that all get one picture. */
interface Run {
  readonly pattern: CanvasPattern;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly cells: number;
}

/**
 * Pictures of one cell that are drawn once and then copied. Neighbours in a line that get the same
 * picture are filled with one call, so a copy may wait until `flush()`.
 */
export class Stamps {
  readonly #patterns = new Map<number | string, CanvasPattern>();
  readonly #context: CanvasRenderingContext2D;
  readonly #size: number;
  #blank?: CanvasRenderingContext2D;
  #run?: Run;

  constructor(context: CanvasRenderingContext2D, size: number) {
    this.#context = context;
    this.#size = size;
  }

  /** Copies the picture of a key to a cell. `draw` makes it, on a canvas of one cell, if it is new. */
  press(
    { x, y }: Cell,
    key: number | string,
    draw: (blank: CanvasRenderingContext2D) => void,
  ): void {
    const pattern = this.#patterns.get(key) ?? this.#cut(key, draw);
    const run = this.#run;
    if (run?.pattern === pattern) {
      const left = Math.min(run.left, x);
      const top = Math.min(run.top, y);
      const right = Math.max(run.right, x + 1);
      const bottom = Math.max(run.bottom, y + 1);
      const cells = (right - left) * (bottom - top);
      if (cells === run.cells + 1) {
        this.#run = { pattern, left, top, right, bottom, cells };
        return;
      }
    }
    this.flush();
    this.#run = { pattern, left: x, top: y, right: x + 1, bottom: y + 1, cells: 1 };
  }

  /** Makes the copies that are waiting. The context must not have been moved. */
  flush(): void {
    if (!this.#run) return;
    const { pattern, left, top, right, bottom } = this.#run;
    const size = this.#size;
    this.#run = undefined;
    this.#context.fillStyle = pattern;
    this.#context.fillRect(left * size, top * size, (right - left) * size, (bottom - top) * size);
  }

  #cut(key: number | string, draw: (blank: CanvasRenderingContext2D) => void): CanvasPattern {
    const blank = (this.#blank ??= document
      .createElement('canvas')
      .getContext('2d') as CanvasRenderingContext2D);
    // Setting a size clears the canvas. Patterns keep their own copy.
    blank.canvas.width = blank.canvas.height = this.#size;
    draw(blank);
    const pattern = this.#context.createPattern(blank.canvas, 'repeat') as CanvasPattern;
    this.#patterns.set(key, pattern);
    return pattern;
  }
}
