import type { Direction, Edit, SnakeView } from '@snake/core';
import { spotOf, type Spot } from './spot.js';

/** Where one move took the head. */
interface Footprint {
  readonly spot: Spot;
  readonly direction: Direction;
  /** Whether a look says that the segment there can be crossed. */
  isHollow?: boolean;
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
  /** For each of those cells, the moves into it, earliest first. A body may cross itself. */
  readonly #arrivals = new Map<Spot, readonly number[]>();
  readonly #stale: Set<Spot>;
  #moves = 0;
  #length = 0;
  #wasAlive = true;

  constructor(
    public snake: SnakeView,
    /** Its place in `game.snakes`. */
    readonly index: number,
    readonly startLength: number,
    /** How many of its last segments narrow. */
    readonly taper: number,
    stale: Set<Spot>,
  ) {
    this.#stale = stale;
  }

  /** Whose colour and pattern it wears. */
  get player(): number {
    return this.snake.player;
  }

  /** Whether its head went anywhere on the last tick. It may have waited, turned round or died. */
  get hasMoved(): boolean {
    return spotOf(this.snake.previousHead) !== spotOf(this.snake.head);
  }

  /** The indexes of the segments in a cell, from the lowest in the pile up. */
  indexesAt(spot: Spot): number[] {
    return this.#arrivals.get(spot)?.map((move) => this.#moves - move) ?? [];
  }

  isHollow(index: number): boolean {
    return this.#trail.get(this.#moves - index)?.isHollow ?? false;
  }

  /** Asks which segments behind the head are hollow, and marks those that have changed. */
  findHollows(ask: (index: number) => boolean): void {
    this.#trail.forEach((footprint, move) => {
      const index = this.#moves - move;
      const isHollow = index > 0 && ask(index);
      if (isHollow !== this.isHollow(index)) this.touch(index - 1, index + 1);
      footprint.isHollow = isHollow;
    });
  }

  /** Marks the cells of some segments for repainting. */
  touch(from: number, to = from): void {
    for (let index = Math.max(from, 0); index <= Math.min(to, this.#length); index++) {
      const footprint = this.#trail.get(this.#moves - index);
      if (footprint) this.#stale.add(footprint.spot);
    }
  }

  /** Follows one tick of the same game, in constant time if the snake just moved on. */
  followTick(): void {
    const { alive, length } = this.snake;
    if (!alive && !this.#wasAlive) return;
    if (!this.hasMoved || length < this.#length || !this.#isAt(this.#moves, 1)) {
      this.catchUp(this.hasMoved ? 1 : 0);
      return;
    }
    this.#forget(this.#moves++ - length);
    this.#length = length;
    this.#record(0);
    this.touch(length);
    this.touch(this.startLength);
  }

  /** Call after an edit, which may have shortened, reversed or killed the snake. */
  followEdit({ type }: Edit): void {
    const isShorter = this.snake.length < this.#length;
    if (isShorter || type === 'reverse' || type === 'kill') this.catchUp(0);
  }

  /** Compares the whole body with what was drawn `ticks` ago. That is below 0 after a rollback. */
  catchUp(ticks: number): void {
    const { snake, startLength } = this;
    const moves = snake.alive && this.#wasAlive ? ticks : 0;
    this.touchEnds();
    this.#moves += moves;
    this.#length = snake.length;

    for (const move of this.#trail.keys())
      if (!this.#isAt(move, this.#moves - move)) this.#forget(move);
    for (let index = this.#length; index >= 0; index--)
      if (!this.#trail.has(this.#moves - index)) this.#record(index);

    this.touchEnds();
    // Segments change colour as they pass the starting length.
    this.touch(startLength + Math.min(moves, 0), startLength + Math.max(moves, 0));
    if (snake.alive !== this.#wasAlive) this.touch(0, this.#length);
    this.#wasAlive = snake.alive;
  }

  /** Whether a move's footprint is where a segment lies now. */
  #isAt(move: number, index: number): boolean {
    const { spot, direction } = this.#trail.get(move) ?? {};
    const segment = this.snake.segment(index);
    return !!segment && segment.direction === direction && spotOf(segment) === spot;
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
    const others = this.#arrivals.get(spot);
    this.#arrivals.set(spot, others ? [...others, move].sort((a, b) => a - b) : [move]);
    // The segments on either side join this one.
    this.touch(index - 1, index + 1);
  }

  #forget(move: number): void {
    const footprint = this.#trail.get(move);
    if (!footprint) return;
    this.#trail.delete(move);
    this.#stale.add(footprint.spot);
    const others = this.#arrivals.get(footprint.spot)?.filter((each) => each !== move);
    if (others?.length) this.#arrivals.set(footprint.spot, others);
    else this.#arrivals.delete(footprint.spot);
  }
}
