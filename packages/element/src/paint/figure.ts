import type { Cell, SnakeView } from '@snake/core';

/** A number that stands for a cell, in maps and sets. Boards are at most 1024 cells wide. */
export const keyOf = ({ x, y }: Cell) => (y << 10) | x;

/** A snake as it is drawn. It finds which segment lies in a cell without walking the body. */
export class Figure {
  /** How far it is through its last move. */
  progress = 1;
  /** Its width, against a living snake's. */
  girth = 1;
  /** When it crashed, by `performance.now()`, if that is to be acted out. */
  crashedAt = -Infinity;
  /** For each cell that the head has been in, the number of the last move that brought it there. */
  #arrivals = new Map<number, number>();
  #moves = 0;
  #length = 0;
  readonly #stale: Set<number>;

  constructor(
    readonly snake: SnakeView,
    readonly player: number,
    readonly startLength: number,
    stale: Set<number>,
  ) {
    this.#stale = stale;
  }

  /** The index of the segment in a cell. It is past the tail if the snake has left that cell. */
  indexAt(key: number): number {
    return this.#moves - (this.#arrivals.get(key) ?? -Infinity);
  }

  /** Marks the cells of some segments for repainting. */
  touch(from: number, to = from): void {
    for (let index = from; index <= to; index++) {
      const segment = this.snake.segment(index);
      if (segment) this.#stale.add(keyOf(segment));
    }
  }

  /** Follows one move. */
  moved(): void {
    const { head, length } = this.snake;
    const key = keyOf(head);
    this.#arrivals.set(key, ++this.#moves);
    this.followLength();
    this.#stale.add(key);
    this.touch(1);
    this.touch(length);
    this.touch(this.startLength);
  }

  /** Call when the snake may have shrunk. */
  followLength(): void {
    const { length } = this.snake;
    if (length < this.#length) this.survey();
    this.#length = length;
  }

  /** Starts afresh from the whole body, and marks the cells that it has left. */
  survey(): void {
    const { snake } = this;
    const before = this.#arrivals;
    this.#arrivals = new Map();
    this.#length = snake.length;
    for (let index = snake.length; index >= 0; index--) {
      const segment = snake.segment(index);
      if (segment) this.#arrivals.set(keyOf(segment), this.#moves - index);
    }
    for (const [key, move] of before) if (this.#arrivals.get(key) !== move) this.#stale.add(key);
  }
}
