import type { Direction, ResolvedOptions, Segment, SnakeView } from '@snake/core';
import { TAPERED_SEGMENTS } from './band.js';
import { spotOf, type Spot } from './spot.js';
import type { Outfit } from './sprites.js';
import type { StaleCells } from './stale-cells.js';
import { turnBetween, type Pose } from './track.js';

/** A dead snake blocks nobody, so among rivals it shrivels to this much of its width. */
const SHRIVELLED = 0.55;

/** How strongly a hollow segment is drawn. */
export const HOLLOW_ALPHA = 0.25;

/** A segment, with how the snake passes through its cell. */
export interface Link extends Segment {
  /** The number of the move that laid it. */
  readonly move: number;
  /** It is `direction`, unless the snake has waited and gone back the way it came, which is no bend. */
  entry: Direction;
  exit: Direction;
  turn: number;
  /** Whether it can be crossed. */
  isHollow: boolean;
}

/**
 * A snake as it is drawn. A game says where a segment is, and this says which segments are in a
 * cell. Segments are filed by the number of the move that laid them, so a move refiles only the ends.
 */
export class SnakeShape {
  readonly snake: SnakeView;
  /** The number of the player whose colour and marking it has. */
  readonly livery: number;
  /** The body and the cell that the tail is leaving, by move. */
  readonly trail = new Map<number, Link>();
  /** The links in each of those cells, from the lowest in the pile up. A body may cross itself. */
  readonly piles = new Map<Spot, Link[]>();
  outfit: Outfit = {};
  /** Whether its head went anywhere on the last tick. It may have waited, turned round or died. */
  hasMoved = false;
  /** How far it is through its last move. */
  progress = 1;
  /** Where its head was last drawn on top of the board. */
  heads: readonly Pose[] = [];
  /** The kind of food that its last move was onto, which stays in sight until the head is over it. */
  bite?: string;
  /** Its width, against a living snake's. */
  girth = 1;
  readonly #stale: StaleCells;
  readonly #options: ResolvedOptions;
  #moves = 0;
  #wasAlive = true;

  /** It marks as `stale` each cell in which its picture changes, beginning with all of them. */
  constructor(snake: SnakeView, place: number, options: ResolvedOptions, stale: StaleCells) {
    this.snake = snake;
    // A mirrored twin must not be taken for its player. Up to two players leave colours to spare.
    const hasOwn = options.players <= 2 && options.modes?.some(({ twin }) => twin === 'mirrored');
    this.livery = hasOwn ? place : snake.player;
    this.#options = options;
    this.#stale = stale;
    this.follow();
  }

  /** How far its tail is through its last move. A tail stays where it is while the snake grows. */
  get tailProgress(): number {
    return this.trail.size > this.snake.length ? this.progress : 1;
  }

  linkAt(index: number): Link | undefined {
    return this.trail.get(this.#moves - index);
  }

  indexOf(link: Link): number {
    return this.#moves - link.move;
  }

  isHollow(index: number): boolean {
    return !!this.linkAt(index)?.isHollow;
  }

  /** How strongly an image of a segment is drawn. Images cannot shrivel and still join, so they fade. */
  alphaOf(index: number): number {
    return this.girth < 1 || this.isHollow(index) ? HOLLOW_ALPHA : 1;
  }

  /** Asks which segments behind the head are hollow, and marks those that have changed. */
  findHollows(ask: (index: number) => boolean): void {
    for (const link of this.trail.values()) {
      const index = this.indexOf(link);
      if (!index || ask(index) === link.isHollow) continue;
      link.isHollow = !link.isHollow;
      this.#mark(index - 1, index + 1);
    }
  }

  /** Moves its two ends to a moment of the last move. */
  glide(progress: number): void {
    const { length } = this.snake;
    this.progress = this.hasMoved ? progress : 1;
    this.#mark(0, 1);
    this.#mark(length - TAPERED_SEGMENTS, length);
  }

  /** Follows an edit or a tick. That takes constant time, as long as the snake moves on. */
  follow(isTick?: boolean): void {
    const { snake, trail } = this;
    const { length, alive } = snake;
    this.hasMoved = spotOf(snake.previousHead) !== spotOf(snake.head);
    if (isTick && this.hasMoved) {
      this.#moves++;
      this.#addLink(0);
      this.#mark(1, 2);
      // Segments change colour as they pass the starting length.
      this.#mark(this.#options.length);
    }
    while (trail.size && !snake.segment(trail.size - 1)) this.#dropTail();

    // A snake that has been put somewhere may have kept its ends.
    const indexes = alive && !this.hasMoved ? [...Array(length).keys()] : [0, 1, length - 1];
    if (alive === this.#wasAlive && indexes.every(this.#isInPlace)) return;
    this.#wasAlive = alive;
    this.girth = alive || this.#options.players === 1 ? 1 : SHRIVELLED;
    while (trail.size) this.#dropTail();
    for (let index = length; index >= 0; index--) this.#addLink(index);
  }

  #mark(from: number, to = from): void {
    for (let index = from; index <= to; index++) this.#stale.mark(this.linkAt(index));
  }

  readonly #isInPlace = (index: number): boolean => {
    const link = this.linkAt(index);
    const segment = this.snake.segment(index);
    return (
      link?.x === segment?.x && link?.y === segment?.y && link?.direction === segment?.direction
    );
  };

  /** Lays a segment ahead of those that are filed. */
  #addLink(index: number): void {
    const segment = this.snake.segment(index);
    if (!segment) return;
    const { x, y, direction } = segment;
    const move = this.#moves - index;
    const link = {
      x,
      y,
      direction,
      move,
      entry: direction,
      exit: direction,
      turn: 0,
      isHollow: false,
    };
    const behind = this.linkAt(index + 1);
    if (behind) {
      behind.exit = direction;
      behind.turn = turnBetween(behind.direction, direction);
      if (!behind.turn) behind.entry = direction;
    }
    const spot = spotOf(link);
    this.trail.set(move, link);
    this.piles.set(spot, this.piles.get(spot)?.concat(link) ?? [link]);
    this.#stale.mark(link);
  }

  #dropTail(): void {
    const link = this.linkAt(this.trail.size - 1) as Link;
    const spot = spotOf(link);
    const pile = this.piles.get(spot) as Link[];
    this.trail.delete(link.move);
    pile.shift();
    if (!pile.length) this.piles.delete(spot);
    this.#stale.mark(link);
  }
}
