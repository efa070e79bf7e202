// A plain, slow model of the game, written from docs/ alone. It is the check that the engine does
// what the docs say, and that the docs say enough. Keep it obvious, and take nothing from src/.
import type {
  Cell,
  CellContent,
  Direction,
  Edit,
  Food,
  GameEvent,
  GameOptions,
  Mode,
  Reason,
  ResolvedOptions,
  Result,
  Segment,
  Status,
} from '@snake/core';
import { type Grid, place, same } from './grid.js';
import { Stream } from './random.js';
import type { Place } from './respawn.js';
import { cellsAhead, fillIn, setUp } from './setup.js';

/** What a replay's header cannot tell: the code of its modes, and where twins that did not fit start. */
export interface Extras {
  modes?: readonly Mode[];
  twins?: Segment[];
}

export interface Snake {
  player: number;
  body: Segment[];
  direction: Direction;
  waiting: Direction[];
  previousHead: Cell;
  /** Whether an edit has placed it since the last tick began. */
  wasPlaced?: boolean;
  /** The cell that the tail has just left, if it moved. */
  vacated?: Segment;
  alive: boolean;
  death?: Reason;
  onBoard: boolean;
  owed: number;
  points: number;
  eaten: number;
  lastMeal: number;
  lives: number;
  /** The tick on which this life began. */
  bornAt: number;
  start: Place;
}

export class Model {
  readonly options: ResolvedOptions;
  readonly grid: Grid;
  readonly snakes: Snake[];
  floor: Cell[] = [];
  food: Food[] = [];
  tiles: (Cell & { name: string })[] = [];
  changed: Cell[] = [];
  /** In the order in which they run. */
  readonly runs: { mode: Mode; state?: unknown; streams: number }[];
  /** The snakes that have died on this tick. */
  dead: Snake[] = [];
  events: GameEvent[] = [];
  /** The tick that events belong to. */
  playing = 0;
  edited = false;
  status: Status = 'ready';
  result?: Result;
  ending?: Extract<Edit, { type: 'end' }>;
  tick = 0;
  tickMs: number;
  elapsedMs = 0;
  level = 1;
  edits = 0;
  streams = 0;
  ordinaryEaten = 0;

  constructor(header: GameOptions, { modes = [], twins = [] }: Extras) {
    this.runs = modes
      .toSorted((a, b) => (a.name < b.name ? -1 : 1))
      .toSorted((a, b) => (a.priority ?? 0) - (b.priority ?? 0))
      .map((mode) => ({ mode, streams: 0 }));
    this.options = fillIn(header);
    this.tickMs = this.options.tickMs;
    const { grid, bodies } = setUp(this.options, twins, this.isMirrored);
    this.grid = grid;
    this.snakes = bodies.map((body, i) => ({
      player: i % this.options.players,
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
      lives: this.options.lives ?? 1,
      bornAt: 0,
      start: { body: [...body], ahead: cellsAhead(grid, body[0], bodies) },
    }));
    this.findFloor();
  }

  get isMirrored(): boolean {
    return this.runs.some(({ mode }) => mode.twin === 'mirrored');
  }

  get living(): Snake[] {
    return this.snakes.filter((snake) => snake.alive);
  }

  findFloor(): void {
    this.floor = this.grid.reach(
      this.snakes.filter((snake) => snake.onBoard).map((snake) => snake.body[0]),
    );
  }

  openStream = () => new Stream(this.options.seed, this.streams++);
  isFloor = (cell: Cell) => this.floor.some((other) => same(other, cell));
  freeCells = () =>
    this.floor.filter((cell) => this.cellAt(cell) === 'empty' && !this.tileAt(cell));
  tileAt = (cell: Cell) => this.tiles.find((tile) => same(tile, cell))?.name;
  isSolid = (cell: Cell) => this.runs.some(({ mode }) => mode.tiles?.[this.tileAt(cell)!]?.solid);
  isTemporary = (cell: Cell) =>
    this.runs.some(({ mode }) => mode.tiles?.[this.tileAt(cell)!]?.temporary);
  isSnack = ({ kind }: { kind: string }) =>
    this.runs.some(({ mode }) => mode.snacks?.includes(kind));
  /** The first snake of a snake's player, which keeps their score. */
  lead = (snake: Snake) => this.snakes[snake.player];
  foodAt = (cell: Cell) => this.food.find((food) => same(food, cell));
  snakeAt = (cell: Cell) =>
    this.snakes.find((snake) => snake.onBoard && snake.body.some((part) => same(part, cell)));
  kindOf = (food?: { kind?: string }) =>
    this.options.foodKinds.find(({ kind }) => kind === food?.kind);

  touch(cell: Cell): void {
    if (!this.changed.some((other) => same(other, cell))) this.changed.push(place(cell));
  }

  cellAt(cell: Cell): CellContent {
    return this.isSolid(cell) && !this.grid.twin(cell) ? 'wall' : this.contentAt(cell);
  }

  /** As `cellAt`, but blind to tiles. */
  contentAt(cell: Cell): CellContent {
    if (this.grid.blocks(cell)) return 'wall';
    if (this.grid.twin(cell)) return 'portal';
    if (this.snakeAt(cell)) return 'snake';
    return this.foodAt(cell) ? 'food' : 'empty';
  }

  score(either: Snake): number {
    const snake = this.lead(either);
    if (this.options.scoring === 'points') return snake.points;
    const seconds = Math.max(1, Math.floor(this.elapsedMs / 1000));
    return ((Math.abs(snake.eaten ** 2 - seconds) / seconds) * 1000) / this.tickMs;
  }

  raise(event: object): void {
    this.events.push({ tick: this.playing, ...event } as GameEvent);
  }
}
