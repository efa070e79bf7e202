import type { GameView } from '../../types/game.js';
import type { Cell } from '../../types/geometry.js';

/** A number for each of some cells. Unlike a `Map`, it is emptied and used again at no cost. */
export class Marks {
  #values = new Float64Array();
  /** A cell is marked while its stamp is the current one. */
  #stamps = new Float64Array();
  #stamp = 0;

  /** Forgets every mark, and makes room for a game's board. */
  clear({ cols, rows }: GameView): void {
    this.#stamp++;
    if (this.#stamps.length >= cols * rows) return;
    this.#values = new Float64Array(cols * rows);
    this.#stamps = new Float64Array(cols * rows);
  }

  has(key: number): boolean {
    return this.#stamps[key] === this.#stamp;
  }

  get(key: number): number | undefined {
    return this.has(key) ? this.#values[key] : undefined;
  }

  set(key: number, value: number): void {
    this.#stamps[key] = this.#stamp;
    this.#values[key] = value;
  }
}

/** A cell's place in row order. */
export const keyOf = (cols: number, { x, y }: Cell): number => y * cols + x;
