import { Board, type Spot } from '../../board/board.js';
import type { Content } from '../../board/content.js';
import { copyHistory, History } from '../../history/history.js';
import { PER_COPY } from '../../meter/prices.js';
import type { Edit } from '../../types/edit.js';
import type { GameEvent, Result } from '../../types/events.js';
import type { Status } from '../../types/game.js';
import type { Mode, ModeContext } from '../../types/mode.js';
import type { ResolvedFoodKind } from '../../types/options.js';
import type { Rules } from './rules.js';
import { copySnake, type Snake } from './snake.js';

export interface PlacedFood {
  readonly kind: ResolvedFoodKind;
  readonly placedAt: number;
  /** Rises from the oldest food to the newest. */
  readonly serial: number;
}

/** A change to a cell's wall, tile or food, with what the cell held before it. */
export interface Change {
  readonly spot: Spot;
  readonly content: Content;
  readonly food: PlacedFood | undefined;
  readonly tile: string | undefined;
  readonly earlier: Change | undefined;
}

/** What a mode keeps between ticks. It is replaced and never changed, so clones share it. */
export interface ModeMemory {
  /** Frozen JSON. */
  readonly state: unknown;
  /** What copying the state last cost on the meter. */
  readonly size?: number;
  /** How many of its random streams the mode has used. */
  readonly streamsUsed: number;
}

/** The rooms of a floor, as they were last surveyed. It is never changed, so clones share it. */
export interface Split {
  /** The number of each spot's room, from 1. */
  readonly rooms: Uint8Array;
  /** The rooms that the living heads were in. It is left out once `rooms` may be wrong. */
  readonly held?: string;
}

export type Hook = 'state' | 'setup' | 'steer' | 'judge' | 'afterTick' | 'goals';

/** One mode at work in one game. */
export interface ModeRun {
  readonly mode: Mode;
  /** Its place in `rules.modes` and `world.memories`. */
  readonly index: number;
  readonly context: ModeContext;
  /** The writable copy of its state, if the running hook has asked for one. */
  draft: { state: unknown } | undefined;
  /** Whether the running hook has drawn a number in a game with no seed. */
  hasGuessed: boolean;
}

export type Ending = Omit<Extract<Edit, { type: 'end' }>, 'type'>;

/** A board, and the whole state of the game on it. The functions of the engine are its only writers. */
export class World extends Board {
  /** Set once the snakes are placed, since their starts are among the options. */
  rules!: Rules;
  history = new History();
  snakes: readonly Snake[] = [];
  /** Oldest first, unless `isFoodShuffled`. */
  food = new Map<Spot, PlacedFood>();
  isFoodShuffled = false;
  /** Counts every change to the food. */
  foodChanges = 0;
  /** Each tile's name. */
  tiles = new Map<Spot, string>();
  /** The latest of the changes in the last tick and since. */
  lastChange: Change | undefined;
  /** One for each of `rules.modes`. */
  memories: readonly ModeMemory[] = [];
  status: Status = 'ready';
  result: Result | undefined;
  /** The end that an edit has asked for. Within a tick, it waits for the tick to finish. */
  ending: Ending | undefined;
  tick = 0;
  tickMs = 0;
  elapsedMs = 0;
  ordinaryEaten = 0;
  streamsUsed = 0;
  edits = 0;
  isEdited = false;
  /** Only ever compared with its earlier self, so it is not saved. */
  hostEdits = 0;

  // These follow from the above, and `deriveAll` can work them out afresh.
  living: readonly Snake[] = [];
  /** The number of floor cells, less the lengths of the living snakes. */
  uncovered = 0;
  /** Set while the heads may be in rooms that walls keep apart. */
  split: Split | undefined;
  /** The foods within reach: the ordinary ones, and the others that are drawn by weight. */
  ordinaryStock = 0;
  extraStock = 0;
  /** No food expires before this tick. */
  expiryAt = Infinity;

  // These serve the ticks as they are played.
  /** While `tick` is below this, `loneSnake` may take the quick path. Any other change resets it. */
  quietUntil = 0;
  loneSnake: Snake | undefined;
  events: GameEvent[] | undefined;
  runs: readonly ModeRun[] = [];
  /** The hook that is running, and its mode. */
  hook: Hook | undefined;
  active: ModeRun | undefined;
}

/** Moves between the statuses of a game that has not ended, if it has the status `from`. */
export function changeStatus(world: World, from: Status, to: Status): void {
  if (world.status === from) world.status = to;
  world.quietUntil = 0;
}

export const livingOf = (snakes: readonly Snake[]): Snake[] => snakes.filter(({ death }) => !death);

/** A twin's points, meals and hunger are kept on its player's first snake. */
export const leadOf = (world: World, snake: Snake): Snake => world.snakes[snake.player] as Snake;

export const livesOf = ({ rules }: World, { death, respawns }: Snake): number =>
  death ? 0 : (rules.options.lives ?? 1) - respawns;

/** Names only what is changed in place. Every other field is replaced when it changes, and so is shared. */
export function copyWorld(world: World): World {
  const { cells, meter } = world;
  const snakes = world.snakes.map(copySnake);
  meter.spend(PER_COPY + (cells.length >> 4));
  return Object.assign(new World(0, 0, false, meter), world, {
    cells: cells.slice(),
    census: undefined,
    quietUntil: 0,
    history: copyHistory(world.history),
    snakes,
    living: livingOf(snakes),
    food: new Map(world.food),
    tiles: new Map(world.tiles),
  });
}

/** Makes a world take over a copy of itself, and keeps the objects that views of it hold. */
export function assignWorld(world: World, copy: World): void {
  const snakes = world.snakes.map((snake, i) => Object.assign(snake, copy.snakes[i]));
  Object.assign(world, copy, { snakes, living: livingOf(snakes) });
}
