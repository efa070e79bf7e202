import type { ResolvedOptions, Segment, SnakeView } from '@snake/core';
import { spotOf, type Spot } from './spot.js';

/** A dead snake blocks nobody, so among rivals it shrivels to this much of its width. */
const SHRIVELLED = 0.55;

/** How strongly a hollow segment is drawn. */
export const HOLLOW_ALPHA = 0.25;

/**
 * A snake as it is drawn. A game says where a segment is, and this says which segments are in a
 * cell. Segments are filed by the number of the move that laid them, so a move refiles only the ends.
 */
export class SnakeShape {
  readonly snake: SnakeView;
  /** The number of the player whose colour and marking it has. */
  readonly livery: number;
  /** How far it is through its last move. */
  progress = 1;
  /** The kind of food that its last move was onto, which stays in sight until the head is over it. */
  bite?: string;
  /** Its width, against a living snake's. */
  girth = 1;
  /** The body and the cell that the tail is leaving, by move. */
  readonly #trail = new Map<number, Segment>();
  /** For each of those cells, the moves into it, earliest first. A body may cross itself. */
  readonly #arrivals = new Map<Spot, number[]>();
  /** The moves whose segments can be crossed. */
  readonly #hollows = new Set<number>();
  readonly #stale: Set<Spot>;
  readonly #options: ResolvedOptions;
  #moves = 0;
  #wasAlive = true;

  /** It adds to `stale` each cell in which its picture changes, beginning with all of them. */
  constructor(snake: SnakeView, place: number, options: ResolvedOptions, stale: Set<Spot>) {
    this.snake = snake;
    // A mirrored twin must not be taken for its player. Up to two players leave colours to spare.
    const hasOwn = options.players <= 2 && options.modes?.some(({ twin }) => twin === 'mirrored');
    this.livery = hasOwn ? place : snake.player;
    this.#options = options;
    this.#stale = stale;
    this.follow(false);
  }

  /** Whether its head went anywhere on the last tick. It may have waited, turned round or died. */
  get hasMoved(): boolean {
    return spotOf(this.snake.previousHead) !== spotOf(this.snake.head);
  }

  /** How far its tail is through its last move. A tail stays where it is while the snake grows. */
  get tailProgress(): number {
    return this.snake.segment(this.snake.length) ? this.progress : 1;
  }

  /** The cells that it was in when it was last followed. */
  get cells(): Segment[] {
    return [...this.#trail.values()];
  }

  /** How strongly an image of a segment is drawn. Images cannot shrivel and still join, so they fade. */
  alphaOf(index: number): number {
    return this.girth < 1 || this.isHollow(index) ? HOLLOW_ALPHA : 1;
  }

  /** The indexes of the segments in a cell, from the lowest in the pile up. */
  indexesAt(spot: Spot): number[] {
    return this.#arrivals.get(spot)?.map((move) => this.#moves - move) ?? [];
  }

  isHollow(index: number): boolean {
    return this.#hollows.has(this.#moves - index);
  }

  /** Asks which segments behind the head are hollow, and marks those that have changed. */
  findHollows(ask: (index: number) => boolean): void {
    for (let index = 1; index < this.#trail.size; index++) {
      const isHollow = ask(index);
      if (isHollow === this.isHollow(index)) continue;
      this.#hollows[isHollow ? 'add' : 'delete'](this.#moves - index);
      this.mark(index - 1, index + 1);
    }
  }

  /** Marks the cells of some segments for repainting. */
  mark(from: number, to = from): void {
    for (let index = from; index <= to; index++) {
      const segment = this.#trail.get(this.#moves - index);
      if (segment) this.#stale.add(spotOf(segment));
    }
  }

  /** Follows a tick or an edit. That takes constant time, as long as the snake moves on. */
  follow(hasMoved: boolean): void {
    const { snake } = this;
    const trail = this.#trail;
    if (hasMoved) {
      this.#moves++;
      this.#addSegment(0);
      this.mark(1);
      // Segments change colour as they pass the starting length.
      this.mark(this.#options.length);
    }
    while (trail.size && !snake.segment(trail.size - 1)) this.#dropTail();

    // A snake that has been put somewhere may have kept its ends.
    const mayBePlaced = snake.alive && !this.hasMoved;
    const indexes = mayBePlaced ? [...Array(snake.length).keys()] : [0, 1, snake.length - 1];
    const isInPlace = indexes.every((index) => this.#isInPlace(index));
    if (isInPlace && snake.alive === this.#wasAlive) return;
    this.#wasAlive = snake.alive;
    this.girth = snake.alive || this.#options.players === 1 ? 1 : SHRIVELLED;
    while (trail.size) this.#dropTail();
    for (let index = snake.length; index >= 0; index--) this.#addSegment(index);
  }

  #isInPlace(index: number): boolean {
    const filed = this.#trail.get(this.#moves - index);
    const segment = this.snake.segment(index);
    return (
      filed?.x === segment?.x && filed?.y === segment?.y && filed?.direction === segment?.direction
    );
  }

  #addSegment(index: number): void {
    const segment = this.snake.segment(index);
    if (!segment) return;
    const move = this.#moves - index;
    const spot = spotOf(segment);
    this.#trail.set(move, segment);
    this.#arrivals.set(spot, [...(this.#arrivals.get(spot) ?? []), move]);
    this.#stale.add(spot);
  }

  #dropTail(): void {
    const move = this.#moves + 1 - this.#trail.size;
    const spot = spotOf(this.#trail.get(move) as Segment);
    const arrivals = this.#arrivals.get(spot);
    this.#trail.delete(move);
    this.#hollows.delete(move);
    arrivals?.shift();
    if (!arrivals?.length) this.#arrivals.delete(spot);
    this.#stale.add(spot);
  }
}
