import type { Direction, SnakeView } from '@snake/core';
import { spotOf, type Spot } from './spot.js';

/** Where one move took the head. */
interface Footprint {
  readonly spot: Spot;
  readonly direction: Direction;
}

/**
 * A snake as it is drawn. It finds which segment lies in a cell without walking the body, and marks
 * the cells that change. Moves are numbered, so a segment keeps its number as the snake goes on.
 */
export class Figure {
  /** How far it is through its last move. */
  progress = 1;
  /** Its width, against a living snake's. */
  girth = 1;
  /** When it crashed, by `performance.now()`, if that is to be acted out. */
  crashedAt = -Infinity;
  /** The body and the cell that the tail is leaving, by the number of the move. */
  readonly #trail = new Map<number, Footprint>();
  /** For each of those cells, the last move into it. */
  readonly #arrivals = new Map<Spot, number>();
  readonly #stale: Set<Spot>;
  #moves = 0;
  #length = 0;
  #wasAlive = true;

  constructor(
    public snake: SnakeView,
    readonly player: number,
    readonly startLength: number,
    /** How many of its last segments narrow. */
    readonly taper: number,
    stale: Set<Spot>,
  ) {
    this.#stale = stale;
  }

  /** The index of the segment in a cell. It is past the tail if the snake is not there. */
  indexAt(spot: Spot): number {
    return this.#moves - (this.#arrivals.get(spot) ?? -Infinity);
  }

  /** Marks the cells of some segments for repainting. */
  touch(from: number, to = from): void {
    for (let index = Math.max(from, 0); index <= Math.min(to, this.#length); index++) {
      const footprint = this.#trail.get(this.#moves - index);
      if (footprint) this.#stale.add(footprint.spot);
    }
  }

  /** Follows one tick of the same game, in constant time unless the snake shrank or died. */
  followTick(): void {
    const { alive, length } = this.snake;
    if (!alive && !this.#wasAlive) return;
    if (!alive || length < this.#length) {
      this.catchUp(1);
      return;
    }
    this.#forget(this.#moves++ - length);
    this.#length = length;
    this.#record(0);
    this.touch(length);
    this.touch(this.startLength);
  }

  /** Call when an edit may have shortened the snake. */
  followLength(): void {
    if (this.snake.length < this.#length) this.catchUp(0);
  }

  /** Compares the whole body with what was drawn `ticks` ago. That is below 0 after a rollback. */
  catchUp(ticks: number): void {
    const { snake, startLength } = this;
    const moves = snake.alive && this.#wasAlive ? ticks : 0;
    this.touchEnds();
    // The head may share this cell, and so hide it in `#arrivals`.
    this.#forget(this.#moves - this.#length);
    this.#moves += moves;
    this.#length = snake.length;

    this.#trail.forEach(({ spot, direction }, move) => {
      const segment = snake.segment(this.#moves - move);
      if (segment?.direction !== direction || spotOf(segment) !== spot) this.#forget(move);
    });
    for (let index = this.#length; index >= 0; index--)
      if (!this.#trail.has(this.#moves - index)) this.#record(index);

    this.touchEnds();
    // Segments change colour as they pass the starting length.
    this.touch(startLength + Math.min(moves, 0), startLength + Math.max(moves, 0));
    if (snake.alive !== this.#wasAlive) this.touch(0, this.#length);
    this.#wasAlive = snake.alive;
  }

  /** Marks the cells of the head and the tail, which change shape as it moves. */
  touchEnds(): void {
    this.touch(0, 1);
    this.touch(this.#length - this.taper, this.#length);
  }

  #record(index: number): void {
    const segment = this.snake.segment(index);
    if (!segment) return;
    const move = this.#moves - index;
    const spot = spotOf(segment);
    this.#trail.set(move, { spot, direction: segment.direction });
    if (this.indexAt(spot) > index) this.#arrivals.set(spot, move);
    // The segment behind bends towards this one.
    this.touch(index, index + 1);
  }

  #forget(move: number): void {
    const footprint = this.#trail.get(move);
    if (!footprint) return;
    this.#trail.delete(move);
    this.#stale.add(footprint.spot);
    if (this.#arrivals.get(footprint.spot) === move) this.#arrivals.delete(footprint.spot);
  }
}
