// A plain, slow model of the game, written from docs/ alone. It is the check that the engine does
// what the docs say, and that the docs say enough. Keep it obvious, and take nothing from src/.
import type {
  Cell,
  CellContent,
  Direction,
  Food,
  GameEvent,
  GameOptions,
  ResolvedOptions,
  Result,
  Segment,
  Status,
} from '@snake/core';
import { type Grid, same } from './grid.js';
import { Stream } from './random.js';
import { fillIn, setUp } from './setup.js';

export interface Snake {
  body: Segment[];
  direction: Direction;
  waiting: Direction[];
  previousHead: Cell;
  /** The cell that the tail has just left, if it moved. */
  vacated?: Segment;
  alive: boolean;
  onBoard: boolean;
  owed: number;
  points: number;
  eaten: number;
  lastMeal: number;
}

export class Model {
  readonly options: ResolvedOptions;
  readonly grid: Grid;
  readonly snakes: Snake[];
  floor: Cell[] = [];
  food: Food[] = [];
  events: GameEvent[] = [];
  status: Status = 'ready';
  result?: Result;
  tick = 0;
  tickMs: number;
  elapsedMs = 0;
  level = 1;
  edits = 0;
  streams = 0;
  ordinaryEaten = 0;

  constructor(header: GameOptions) {
    this.options = fillIn(header);
    this.tickMs = this.options.tickMs;
    const { grid, bodies } = setUp(this.options);
    this.grid = grid;
    this.snakes = bodies.map((body) => ({
      body,
      direction: body[0].direction,
      waiting: [],
      previousHead: body[0],
      alive: true,
      onBoard: true,
      owed: 0,
      points: 0,
      eaten: 0,
      lastMeal: 0,
    }));
    this.findFloor();
  }

  get living(): Snake[] {
    return this.snakes.filter((snake) => snake.alive);
  }

  findFloor(): void {
    this.floor = this.grid.reach(this.living.map((snake) => snake.body[0]));
  }

  openStream = () => new Stream(this.options.seed, this.streams++);
  isFloor = (cell: Cell) => this.floor.some((other) => same(other, cell));
  freeCells = () => this.floor.filter((cell) => this.cellAt(cell) === 'empty');
  foodAt = (cell: Cell) => this.food.find((food) => same(food, cell));
  snakeAt = (cell: Cell) =>
    this.snakes.find((snake) => snake.onBoard && snake.body.some((part) => same(part, cell)));
  kindOf = (food?: { kind?: string }) =>
    this.options.foodKinds.find(({ kind }) => kind === food?.kind);

  cellAt(cell: Cell): CellContent {
    if (this.grid.blocks(cell)) return 'wall';
    if (this.grid.twin(cell)) return 'portal';
    if (this.snakeAt(cell)) return 'snake';
    return this.foodAt(cell) ? 'food' : 'empty';
  }

  score(snake: Snake): number {
    if (this.options.scoring === 'points') return snake.points;
    const seconds = Math.max(1, Math.floor(this.elapsedMs / 1000));
    return ((Math.abs(snake.eaten ** 2 - seconds) / seconds) * 1000) / this.tickMs;
  }

  raise(event: object): void {
    this.events.push({ tick: this.tick, ...event } as GameEvent);
  }
}
