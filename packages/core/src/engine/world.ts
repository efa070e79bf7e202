import { copyBoard, type Board, type Spot } from '../board/board.js';
import { SnakeError } from '../error.js';
import type { Streams } from '../random/streams.js';
import type { GameEvent, Result } from '../types/events.js';
import type { Food, Status } from '../types/game.js';
import type { Cell } from '../types/geometry.js';
import type { ResolvedFoodKind, ResolvedOptions } from '../types/options.js';
import { copyHistory, type History } from './history.js';
import { copySnake, type Snake } from './snake.js';

export interface PlacedFood {
  readonly kind: ResolvedFoodKind;
  readonly placedAt: number;
}

/** All that never changes in a game. Clones share it. */
export interface Rules {
  readonly options: ResolvedOptions;
  readonly portals: readonly (readonly [Cell, Cell])[];
  readonly streams: Streams;
  readonly ordinaryKinds: readonly ResolvedFoodKind[];
  readonly ordinaryWeight: number;
  readonly otherKinds: readonly ResolvedFoodKind[];
  readonly shortestLifetime: number;
}

/** The whole state of a game, as plain data. The functions in this folder are its only writers. */
export interface World {
  readonly rules: Rules;
  readonly board: Board;
  readonly snakes: readonly Snake[];
  living: readonly Snake[];
  readonly history: History;
  /** Oldest first. */
  food: Map<Spot, PlacedFood>;
  /** `game.food`, until the food next changes. */
  foodView: readonly Food[] | undefined;
  /** The foods within reach: all, the ordinary ones, and the others that are drawn by weight. */
  stock: number;
  ordinaryStock: number;
  extraStock: number;
  /** The number of cells within reach, taken or not. */
  floor: number;
  status: Status;
  result: Result | undefined;
  tick: number;
  /** Before this tick, only a head that meets something can make anything happen. */
  dueAt: number;
  /** No food expires before this tick. */
  expiryAt: number;
  tickMs: number;
  /** `elapsedMs` less `tick * tickMs`, which spares each tick an addition. */
  offsetMs: number;
  level: number;
  eaten: number;
  ordinaryEaten: number;
  streamsUsed: number;
  /** The events of the tick being played. */
  events: GameEvent[] | undefined;
  /** The work that a stored game may still ask for while it is opened. */
  budget: number;
}

// Spelled out for the same reason as `copySnake`.
export function copyWorld(world: World): World {
  const snakes = world.snakes.map(copySnake);
  return {
    rules: world.rules,
    board: copyBoard(world.board),
    snakes,
    living: snakes.filter((snake) => !snake.death),
    history: copyHistory(world.history),
    food: new Map(world.food),
    foodView: world.foodView,
    stock: world.stock,
    ordinaryStock: world.ordinaryStock,
    extraStock: world.extraStock,
    floor: world.floor,
    status: world.status,
    result: world.result,
    tick: world.tick,
    dueAt: world.dueAt,
    expiryAt: world.expiryAt,
    tickMs: world.tickMs,
    offsetMs: world.offsetMs,
    level: world.level,
    eaten: world.eaten,
    ordinaryEaten: world.ordinaryEaten,
    streamsUsed: world.streamsUsed,
    events: undefined,
    budget: Infinity,
  };
}

export const NO_EVENTS: readonly GameEvent[] = Object.freeze([]);

export function emit(world: World, event: GameEvent): void {
  if (world.events) world.events.push(event);
  else world.events = [event];
}

/** Accounts for work that a count of ticks does not bound, in units of about a cell visited. */
export function spend(world: World, work: number): void {
  if ((world.budget -= work) < 0) {
    throw new SnakeError('too-long', 'maxTicks', 'This game takes more work than maxTicks allows');
  }
}
