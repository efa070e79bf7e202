import { landing, tileAt, toCell, toSpot, type Spot } from '../board/board.js';
import { toDirection, toHeading } from '../board/heading.js';
import { EDGE, EMPTY, FOOD, PORTAL, SEALED, WALL } from '../board/tile.js';
import { applyEdit } from '../engine/edits.js';
import { isSafe } from '../engine/judge.js';
import { elapsedMs, scoreOf } from '../engine/pace.js';
import { createWorld } from '../engine/setup.js';
import { queueTurn, type Snake } from '../engine/snake.js';
import { playTick } from '../engine/tick.js';
import { copyWorld, NO_EVENTS, type World } from '../engine/world.js';
import { expected } from '../options/checks.js';
import { writeSnapshot } from '../stored/write-snapshot.js';
import type { Edit } from '../types/edit.js';
import type { GameEvent, Result } from '../types/events.js';
import type { AdvanceOptions, Food, Game, SnakeView, Status } from '../types/game.js';
import type { Cell, CellContent, Direction } from '../types/geometry.js';
import type { GameOptions, ResolvedOptions } from '../types/options.js';
import type { Snapshot } from '../types/stored.js';
import { progressOf, runClock, type Clock, type Ticker } from './clock.js';
import { listFood } from './food-view.js';
import { LiveSnake } from './snake-view.js';

function snakeOf({ snakes }: World, player: number): Snake {
  const snake = typeof player === 'number' ? snakes[player] : undefined;
  return snake ?? refusePlayer(snakes, player);
}

function refusePlayer({ length }: readonly Snake[], value: unknown): never {
  return expected('player', `a whole number below ${length}`, value);
}

/** Cells off the board are fair to ask about. Anything that is not a cell is a mistake. */
function spotOf({ board }: World, x: number, y: number): Spot {
  const spot = toSpot(board, x, y);
  if (!spot && !Number.isInteger(x)) expected('x', 'a whole number', x);
  if (!spot && !Number.isInteger(y)) expected('y', 'a whole number', y);
  return spot;
}

/** The public face of a world: it checks arguments, keeps the clock, and lets nothing writable out. */
export class LiveGame implements Game {
  readonly #world: World;
  readonly #clock: Clock;
  #snakes: readonly SnakeView[] | undefined;

  constructor(world: World, clock: Clock = [0, 0]) {
    this.#world = world;
    this.#clock = clock;
  }

  get status(): Status {
    return this.#world.status;
  }

  get result(): Result | undefined {
    return this.#world.result;
  }

  get tick(): number {
    return this.#world.tick;
  }

  get tickMs(): number {
    return this.#world.tickMs;
  }

  get elapsedMs(): number {
    return elapsedMs(this.#world);
  }

  get progress(): number {
    return this.result ? 1 : progressOf(this.#clock);
  }

  get level(): number {
    return this.#world.level;
  }

  get score(): number {
    return scoreOf(this.#world, snakeOf(this.#world, 0));
  }

  get options(): ResolvedOptions {
    return this.#world.rules.options;
  }

  get seed(): string {
    return this.options.seed;
  }

  get cols(): number {
    return this.#world.board.cols;
  }

  get rows(): number {
    return this.#world.board.rows;
  }

  get portals(): readonly (readonly [Cell, Cell])[] {
    return this.#world.rules.portals;
  }

  get edits(): number {
    return this.#world.history.editCount;
  }

  get edited(): boolean {
    return this.#world.history.editCount > 0;
  }

  get snakes(): readonly SnakeView[] {
    const world = this.#world;
    return (this.#snakes ??= Object.freeze(world.snakes.map((_, i) => new LiveSnake(world, i))));
  }

  get food(): readonly Food[] {
    return (this.#world.foodView ??= listFood(this.#world));
  }

  cellAt(x: number, y: number): CellContent {
    const tile = tileAt(this.#world.board, spotOf(this.#world, x, y)) & ~SEALED;
    if (tile === EMPTY) return 'empty';
    if (tile === FOOD) return 'food';
    if (tile < WALL) return 'snake';
    return tile === PORTAL ? 'portal' : 'wall';
  }

  neighbor({ x, y }: Cell, direction: Direction): Cell | undefined {
    const { board } = this.#world;
    const heading = toHeading(direction);
    const from = spotOf(this.#world, x, y);
    // Nothing rests on a portal, so no move starts from one.
    if (tileAt(board, from) > WALL) return undefined;
    const to = landing(board, from, heading);
    return tileAt(board, to) === EDGE ? undefined : toCell(board, to);
  }

  safeMoves(player = 0): Direction[] {
    const snake = snakeOf(this.#world, player);
    const moves: Direction[] = [];
    for (let heading = 0; heading < 4; heading++) {
      if (isSafe(this.#world, snake, heading)) moves.push(toDirection(heading));
    }
    return moves;
  }

  start(): void {
    if (this.status === 'ready') this.#world.status = 'playing';
  }

  pause(): void {
    if (this.status === 'playing') this.#world.status = 'paused';
  }

  resume(): void {
    if (this.status !== 'paused') return;
    this.#world.status = 'playing';
    this.#clock.splice(0, 2, 0, this.progress);
  }

  turn(direction: Direction, player = 0): boolean {
    const heading = toHeading(direction);
    const world = this.#world;
    const snake = snakeOf(world, player);
    return world.result === undefined && queueTurn(snake, heading);
  }

  step(): readonly GameEvent[] {
    const world = this.#world;
    if (world.status !== 'playing') {
      if (world.status !== 'ready') return NO_EVENTS;
      this.start();
    }
    return playTick(world);
  }

  advance(ms: number, options?: AdvanceOptions): readonly GameEvent[] {
    const world = this.#world;
    const ticker: Ticker = {
      tickMs: () => (world.status === 'playing' ? world.tickMs : 0),
      prepare: () => {
        options?.beforeTick?.(this);
        return world.status === 'playing';
      },
      play: () => {
        const events = playTick(world);
        options?.afterTick?.(events, this);
        return events;
      },
    };
    return runClock(this.#clock, ticker, ms, options?.maxTicks);
  }

  edit(change: Edit): Edit | undefined {
    return applyEdit(this.#world, change);
  }

  clone(): Game {
    return new LiveGame(copyWorld(this.#world), [...this.#clock]);
  }

  snapshot(): Snapshot {
    return writeSnapshot(this.#world, this.#clock);
  }
}

/** Makes a game that is ready to play. Throws a `SnakeError` for a wrong or unknown option. */
export function createGame(options: GameOptions = {}): Game {
  return new LiveGame(createWorld(options));
}
