import type { Cell, GameView } from '@snake/core';
import { spotOf, type Spot } from './spot.js';

/** The cells of a board that the next frame must repaint. */
export class StaleCells {
  #spots = new Set<Spot>();
  readonly #game: GameView;

  constructor(game: GameView) {
    this.#game = game;
  }

  readonly mark = (cell?: Cell): void => {
    if (cell) this.#spots.add(spotOf(cell));
  };

  /** Marks the cells that lie within `reach` of a point. */
  markAround(centre: Cell, reach: number): void {
    const { cols, rows } = this.#game;
    const left = Math.max(Math.floor(centre.x + 0.501 - reach), 0);
    const top = Math.max(Math.floor(centre.y + 0.501 - reach), 0);
    for (let y = top; y < rows && y < centre.y + 0.499 + reach; y++)
      for (let x = left; x < cols && x < centre.x + 0.499 + reach; x++) this.mark({ x, y });
  }

  markWhere(test: (x: number, y: number) => unknown): void {
    const { cols, rows } = this.#game;
    for (let y = 0; y < rows; y++)
      for (let x = 0; x < cols; x++) if (test(x, y)) this.mark({ x, y });
  }

  /** Hands them over for painting. What is marked from now on is for the frame after. */
  take(): ReadonlySet<Spot> {
    const spots = this.#spots;
    this.#spots = new Set();
    return spots;
  }
}
