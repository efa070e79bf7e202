import type { Cell, GameView, SnakeView } from '@snake/core';

/** A number that stands for a cell, in maps and sets. Boards are at most 1024 cells wide. */
export const keyOf = ({ x, y }: Cell) => (y << 10) | x;

export const cellOf = (key: number): Cell => ({ x: key & 1023, y: key >> 10 });

/** A snake as it is drawn. It finds which segment lies in a cell without walking the body. */
export class Figure {
  /** How far it is through its last move. */
  progress = 1;
  /** Its width, against a living snake's. */
  girth = 1;
  readonly startLength: number;
  /** For each cell that the head has been in, the number of the last move that brought it there. */
  readonly #arrivals = new Map<number, number>();
  #moves = 0;
  #length = 0;

  constructor(
    readonly snake: SnakeView,
    readonly player: number,
    private readonly game: GameView,
    private readonly stale: Set<number>,
  ) {
    this.startLength = game.options.length;
    this.#survey();
  }

  /** The index of the segment in a cell, or -1. The cell that the tail has just left counts. */
  indexAt(key: number): number {
    const index = this.#moves - (this.#arrivals.get(key) ?? Infinity);
    return index >= 0 && index <= this.snake.length ? index : -1;
  }

  /** Marks the cells of some segments for repainting. */
  touch(from: number, to = from): void {
    for (let index = from; index <= to; index++) {
      const segment = this.snake.segment(index);
      if (segment) this.stale.add(keyOf(segment));
    }
  }

  /** Follows one tick. */
  ticked(): void {
    const { snake } = this;
    if (!snake.alive) return;
    if (snake.length < this.#length) this.#survey();
    else this.#arrivals.set(keyOf(snake.head), ++this.#moves);
    this.#length = snake.length;
    this.touch(0, 1);
    this.touch(snake.length);
    this.touch(this.startLength);
  }

  died(): void {
    this.#survey();
  }

  /** Starts afresh from the whole body, and marks every cell that it was or is drawn in. */
  #survey(): void {
    const { snake } = this;
    for (const key of this.#arrivals.keys()) this.stale.add(key);
    this.#arrivals.clear();
    this.#moves = this.#length = snake.length;
    for (let index = snake.length; index >= 0; index--) {
      const segment = snake.segment(index);
      if (segment) this.#arrivals.set(keyOf(segment), snake.length - index);
    }
    this.touch(0, snake.length);
    // A dead snake blocks nobody, so among rivals it shrivels to look passable.
    if (!snake.alive && this.game.snakes.length > 1) this.girth = 0.55;
  }
}
