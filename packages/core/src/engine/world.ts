import { copyBoard, type Board, type Spot } from '../board/board.js';
import type { Chain } from '../history/chain.js';
import { copyHistory, type History } from '../history/history.js';
import type { Result } from '../types/events.js';
import type { Status } from '../types/game.js';
import type { ResolvedFoodKind } from '../types/options.js';
import type { Rules } from './rules.js';
import { copySnake, type Snake } from './snake.js';

export interface PlacedFood {
  readonly kind: ResolvedFoodKind;
  readonly placedAt: number;
  /** Rises from the oldest food to the newest. */
  readonly serial: number;
}

/** What a mode keeps between ticks. It is replaced and never changed, so clones share it. */
export interface ModeMemory {
  /** Frozen JSON. */
  readonly state: unknown;
  /** How many of its random streams the mode has used. */
  readonly streamsUsed: number;
}

/** The whole state of a game, as plain data. The functions in this folder are its only writers. */
export interface World {
  readonly rules: Rules;
  readonly board: Board;
  readonly snakes: readonly Snake[];
  readonly history: History;
  /** Oldest first, unless `isFoodShuffled`. */
  food: Map<Spot, PlacedFood>;
  isFoodShuffled: boolean;
  /** Counts every change to the food. */
  foodChanges: number;
  /** Each tile's name. A game with no modes has none. */
  readonly tiles: Map<Spot, string> | undefined;
  /** The spots whose walls, tiles or food changed in the last tick or since. */
  changed: Chain<Spot>;
  memories: readonly ModeMemory[];
  status: Status;
  result: Result | undefined;
  tick: number;
  tickMs: number;
  /** `elapsedMs` less `tick * tickMs`, which spares each tick an addition. */
  offsetMs: number;
  ordinaryEaten: number;
  streamsUsed: number;
  edits: number;
  isEdited: boolean;

  // The rest follows from the above, and `deriveAll` can work it out afresh.
  living: readonly Snake[];
  /** The number of floor cells, less the lengths of the living snakes. */
  uncovered: number;
  /** Whether the heads may be in rooms that walls keep apart. */
  isSplit: boolean;
  /** The foods within reach: all, the ordinary ones, and the others that are drawn by weight. */
  stock: number;
  ordinaryStock: number;
  extraStock: number;
  /** No food expires before this tick. */
  expiryAt: number;
}

export const livingOf = (snakes: readonly Snake[]): Snake[] => snakes.filter(({ death }) => !death);

// Spelled out, because a spread copy has another hidden class and would slow every game's tick.
export function copyWorld(world: World): World {
  const snakes = world.snakes.map(copySnake);
  return {
    rules: world.rules,
    board: copyBoard(world.board),
    snakes,
    history: copyHistory(world.history),
    food: new Map(world.food),
    isFoodShuffled: world.isFoodShuffled,
    foodChanges: world.foodChanges,
    tiles: world.tiles && new Map(world.tiles),
    changed: world.changed,
    memories: world.memories,
    status: world.status,
    result: world.result,
    tick: world.tick,
    tickMs: world.tickMs,
    offsetMs: world.offsetMs,
    ordinaryEaten: world.ordinaryEaten,
    streamsUsed: world.streamsUsed,
    edits: world.edits,
    isEdited: world.isEdited,
    living: livingOf(snakes),
    uncovered: world.uncovered,
    isSplit: world.isSplit,
    stock: world.stock,
    ordinaryStock: world.ordinaryStock,
    extraStock: world.extraStock,
    expiryAt: world.expiryAt,
  };
}

/** A twin's points, meals and hunger are kept on its player's first snake. */
export const leadOf = (world: World, snake: Snake): Snake => world.snakes[snake.player] as Snake;

/** Makes a world like another of the same game, and keeps the objects that views of it hold. */
export function assignWorld(world: World, from: World): void {
  const copy = copyWorld(from);
  const snakes = world.snakes.map((snake, i) => Object.assign(snake, copy.snakes[i]));
  Object.assign(world, copy, { snakes, living: livingOf(snakes) });
}
