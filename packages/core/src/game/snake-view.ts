import { toCell } from '../board/board.js';
import { toDirection } from '../board/heading.js';
import { scoreOf } from '../engine/play/pace.js';
import { headingOf, linkAt, spotOf, type Link, type Snake } from '../engine/state/snake.js';
import { leadOf, livesOf, type World } from '../engine/state/world.js';
import { PER_READ } from '../meter/prices.js';
import type { Reason } from '../types/events.js';
import type { SnakeView } from '../types/game.js';
import type { Cell, Direction, Segment } from '../types/geometry.js';

class LiveSnake implements SnakeView {
  readonly #world: World;
  readonly #snake: Snake;

  constructor(world: World, snake: Snake) {
    this.#world = world;
    this.#snake = snake;
  }

  #link(index: number): Link {
    const snake = this.#snake;
    return index < snake.length ? linkAt(snake, index) : snake.vacated;
  }

  #cell(link: Link): Cell {
    const world = this.#world;
    world.meter.spend(PER_READ);
    return toCell(world, spotOf(link));
  }

  get player(): number {
    return this.#snake.player;
  }

  get head(): Cell {
    return toCell(this.#world, this.#snake.head);
  }

  get tail(): Cell {
    return this.#cell(this.#link(this.length - 1));
  }

  get previousHead(): Cell {
    return this.#cell(this.#link(this.alive && this.#snake.stillAt < this.#world.tick ? 1 : 0));
  }

  get previousTail(): Cell {
    return this.#cell(this.#snake.vacated || this.#link(this.length - 1));
  }

  get direction(): Direction {
    return toDirection(this.#snake.heading);
  }

  get length(): number {
    return this.#snake.length;
  }

  get growth(): number {
    return this.#snake.growth;
  }

  get alive(): boolean {
    return !this.#snake.death;
  }

  get lives(): number {
    return livesOf(this.#world, this.#snake);
  }

  get death(): Reason | undefined {
    return this.#snake.death;
  }

  get score(): number {
    return scoreOf(this.#world, this.#snake);
  }

  get eaten(): number {
    return leadOf(this.#world, this.#snake).eaten;
  }

  get fedAt(): number {
    return leadOf(this.#world, this.#snake).fedAt;
  }

  body(): Cell[] {
    const cells = [];
    for (let i = 0; i < this.length; i++) cells.push(this.#cell(this.#link(i)));
    return cells;
  }

  segment(index: number): Segment | undefined {
    const link = index === index >>> 0 && index <= this.length && this.#link(index);
    if (!link) return undefined;
    const { x, y } = this.#cell(link);
    return { x, y, direction: toDirection(headingOf(link)) };
  }
}

export const viewSnakes = (world: World): readonly SnakeView[] =>
  Object.freeze(world.snakes.map((snake) => new LiveSnake(world, snake)));
