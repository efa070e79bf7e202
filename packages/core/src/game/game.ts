import { contentAt, landing, toCell, toSpot, type Spot } from '../board/board.js';
import { BODIES, EDGE, FOOD, MARGIN, PORTAL, SOLID, TILE, WALL } from '../board/content.js';
import { toHeading } from '../board/heading.js';
import { expected, flag, record } from '../check/checks.js';
import { changedSpots } from '../engine/cells/changes.js';
import { attachModes } from '../engine/edits/context.js';
import { editByHost } from '../engine/edits/edits.js';
import { refuseInHook } from '../engine/hooks/call.js';
import { goalsOf } from '../engine/hooks/goals.js';
import { safeMovesOf } from '../engine/play/judge.js';
import { levelOf, scoreOf } from '../engine/play/pace.js';
import { queueTurn } from '../engine/play/steer.js';
import { beginGame, createWorld } from '../engine/start/setup.js';
import type { Snake } from '../engine/state/snake.js';
import { changeStatus, copyWorld, type World } from '../engine/state/world.js';
import { playTick } from '../engine/tick.js';
import { writeSnapshot } from '../formats/write-snapshot.js';
import { Meter } from '../meter/meter.js';
import { PER_READ } from '../meter/prices.js';
import type { Edit } from '../types/edit.js';
import type { GameEvent, Result } from '../types/events.js';
import type { AdvanceOptions, Food, Game, GameView, SnakeView, Status } from '../types/game.js';
import type { Cell, CellContent, Direction } from '../types/geometry.js';
import type { GameOptions, ResolvedOptions } from '../types/options.js';
import type { Snapshot } from '../types/stored.js';
import { runClock, type Clock } from './clock.js';
import { listFood } from './list-food.js';
import { viewSnakes } from './snake-view.js';
import { viewOf } from './view.js';

const checkSnapshotOptions = record<{ seed?: boolean }>({ seed: flag }, 0, 'options');

/** The public API calls a place in `game.snakes` a player, though it may be a twin's. */
const snakeAt = ({ snakes }: World, place: number): Snake =>
  (typeof place === 'number' ? snakes[place] : undefined) ?? refusePlace(snakes, place);

/** Apart, so that V8 has room to inline `snakeAt`. */
const refusePlace = ({ length }: readonly Snake[], value: unknown): never =>
  expected('player', `a whole number below ${length}`, value);

/** Cells off the board are fair to ask about. Anything that is not a cell is a mistake. */
function askedSpot(world: World, x: number, y: number): Spot {
  const spot = toSpot(world, x, y);
  world.meter.spend(PER_READ);
  if (!spot && !Number.isInteger(x)) expected('x', 'a whole number', x);
  if (!spot && !Number.isInteger(y)) expected('y', 'a whole number', y);
  return spot;
}

/** The public face of a world: it checks arguments, keeps the clock, and lets nothing writable out. */
export class LiveGame implements Game {
  readonly #world: World;
  readonly #clock: Clock;
  #snakes: readonly SnakeView[] | undefined;
  /** `food`, and the count of changes when that was listed. */
  #food: [readonly Food[], number] | undefined;

  constructor(world: World, clock: Clock = [0, 0]) {
    this.#world = world;
    this.#clock = clock;
    let view: GameView | undefined;
    attachModes(world, () => (view ??= viewOf(this)));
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
    return this.#world.elapsedMs;
  }

  get progress(): number {
    return this.result ? 1 : Math.max(...this.#clock);
  }

  get level(): number {
    return levelOf(this.#world);
  }

  get score(): number {
    return scoreOf(this.#world, snakeAt(this.#world, 0));
  }

  get options(): ResolvedOptions {
    return this.#world.rules.options;
  }

  get seed(): string {
    return this.options.seed;
  }

  get cols(): number {
    return this.#world.cols;
  }

  get rows(): number {
    return this.#world.rows;
  }

  get portals(): readonly (readonly [Cell, Cell])[] {
    return this.#world.rules.portals;
  }

  get edits(): number {
    return this.#world.edits;
  }

  get edited(): boolean {
    return this.#world.isEdited;
  }

  get hostEdits(): number {
    return this.#world.hostEdits;
  }

  get draws(): number {
    const { memories, streamsUsed } = this.#world;
    return memories.reduce((sum, memory) => sum + memory.streamsUsed, streamsUsed);
  }

  get changedCells(): readonly Cell[] {
    return changedSpots(this.#world).map((spot) => toCell(this.#world, spot));
  }

  get snakes(): readonly SnakeView[] {
    return (this.#snakes ??= viewSnakes(this.#world));
  }

  get food(): readonly Food[] {
    const world = this.#world;
    if (this.#food?.[1] !== world.foodChanges) this.#food = [listFood(world), world.foodChanges];
    world.meter.spend(world.food.size * PER_READ);
    return this.#food[0];
  }

  cellAt(x: number, y: number): CellContent {
    const content = contentAt(this.#world, askedSpot(this.#world, x, y));
    if (content >= PORTAL && !(content & MARGIN)) return 'portal';
    if (content & (WALL | SOLID | MARGIN)) return 'wall';
    if (content & BODIES) return 'snake';
    return content & FOOD ? 'food' : 'empty';
  }

  tileAt(x: number, y: number): string | undefined {
    const spot = askedSpot(this.#world, x, y);
    return contentAt(this.#world, spot) & TILE ? this.#world.tiles.get(spot) : undefined;
  }

  modeState(name: string): unknown {
    const { memories, rules } = this.#world;
    return memories[rules.modes.findIndex((mode) => mode.name === name)]?.state;
  }

  goals(place = 0): Cell[] {
    return goalsOf(this.#world, snakeAt(this.#world, place));
  }

  neighbor({ x, y }: Cell, direction: Direction): Cell | undefined {
    const world = this.#world;
    const heading = toHeading(direction);
    const from = askedSpot(this.#world, x, y);
    // Nothing rests on a portal, so no move starts from one.
    if (contentAt(world, from) & (PORTAL | MARGIN)) return undefined;
    const to = landing(world, from, heading);
    return contentAt(world, to) === EDGE ? undefined : toCell(world, to);
  }

  safeMoves(place = 0, options?: { readonly mercy?: boolean }): Direction[] {
    return safeMovesOf(this.#world, snakeAt(this.#world, place), options?.mercy !== false);
  }

  start(): void {
    changeStatus(this.#world, 'ready', 'playing');
  }

  pause(): void {
    changeStatus(this.#world, 'playing', 'paused');
  }

  resume(): void {
    if (this.status === 'paused') this.#clock.splice(0, 2, 0, this.progress);
    changeStatus(this.#world, 'paused', 'playing');
  }

  turn(direction: Direction, place = 0): boolean {
    const world = this.#world;
    const heading = toHeading(direction);
    const snake = snakeAt(world, place);
    return world.result === undefined && queueTurn(snake, heading);
  }

  step(): readonly GameEvent[] {
    return playTick(this.#world);
  }

  advance(ms: number, options?: AdvanceOptions): readonly GameEvent[] {
    return runClock(this.#clock, ms, options, {
      tickMs: () => (this.status === 'playing' ? this.tickMs : 0),
      step: () => {
        options?.beforeTick?.(this);
        return this.status === 'playing' ? this.step() : undefined;
      },
      afterTick: (events) => options?.afterTick?.(events, this),
    });
  }

  edit(change: Edit): Edit | undefined {
    return editByHost(this.#world, change);
  }

  clone(): Game {
    refuseInHook(this.#world, 'clone');
    return new LiveGame(copyWorld(this.#world), [...this.#clock]);
  }

  snapshot(options = {}): Snapshot {
    refuseInHook(this.#world, 'snapshot');
    return writeSnapshot(this.#world, this.#clock, checkSnapshotOptions(options).seed ?? true);
  }
}

/** A new game, and the world behind it. */
export function startGame(options: unknown, meter = new Meter()): [World, Game] {
  const world = createWorld(options, meter);
  const game = new LiveGame(world);
  beginGame(world);
  return [world, game];
}

/** Makes a game that is ready to play. Throws a `SnakeError` for a wrong or unknown option. */
export function createGame(options: GameOptions = {}): Game {
  return startGame(options)[1];
}
