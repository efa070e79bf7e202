import type { Spot } from '../board/board.js';
import type { Content } from '../board/content.js';
import type { GameEvent } from '../types/events.js';
import type { Status } from '../types/game.js';
import type { Mode, ModeContext } from '../types/mode.js';
import type { Snake } from './snake.js';
import type { PlacedFood, World } from './world.js';

/**
 * What each stage of a tick returns: the next tick on which it has work even if every head moves to
 * an empty cell of its own. Too early is only slower.
 */
export type Due = number;
export const NEVER: Due = Infinity;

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

/** A cell as it was before a change. */
export type Former = [Spot, Content, PlacedFood | undefined, tile: string | undefined];

/** A world, and all that running it takes but that is no part of the game's state. */
export interface Engine {
  readonly world: World;
  /** The events and deaths of the tick being played. */
  events: GameEvent[] | undefined;
  dead: Snake[] | undefined;
  /** How many ordinary foods have been eaten on it. */
  meals: number;
  /** Whether a verdict has sent a head elsewhere since the snakes last moved. */
  mayHaveJumped: boolean;
  /** While `world.tick` is below this, the game is in play and no stage is due on the next tick. */
  quietUntil: number;
  /** The only living snake, if there was just one when `quietUntil` was set. */
  loneSnake: Snake | undefined;
  /** The work done so far that a count of ticks does not bound, in units of about a cell visited. */
  work: number;
  /** Absent in a game with no modes, as are the rest. */
  runs: readonly ModeRun[] | undefined;
  /** The hook that is running, and the index of its mode. */
  hook: Hook | undefined;
  active: number;
  /** What it takes to undo the tick being played. */
  backup: World | undefined;
  journal: Former[] | undefined;
}

export const createEngine = (world: World): Engine => ({
  world,
  events: undefined,
  dead: undefined,
  meals: 0,
  mayHaveJumped: false,
  quietUntil: 0,
  loneSnake: undefined,
  work: 0,
  runs: undefined,
  hook: undefined,
  active: 0,
  backup: undefined,
  journal: undefined,
});

/** Follows any change from outside a tick, since that may have given a stage work. */
export function wake(engine: Engine): void {
  engine.quietUntil = 0;
}

/** Moves between the statuses of a game that has not ended, if it has the status `from`. */
export function changeStatus(engine: Engine, from: Status, to: Status): void {
  if (engine.world.status === from) engine.world.status = to;
  wake(engine);
}

export const NO_EVENTS: readonly GameEvent[] = Object.freeze([]);

export function emit(engine: Engine, event: GameEvent): void {
  if (engine.events) engine.events.push(event);
  else engine.events = [event];
}

/** Hands over the events so far, and starts afresh. */
export function takeEvents(engine: Engine): readonly GameEvent[] {
  const { events } = engine;
  if (events === undefined) return NO_EVENTS;
  engine.events = engine.dead = undefined;
  engine.meals = 0;
  return events;
}

/** Steering and judging come before the move, while `world.tick` is still that of the last tick. */
export const tickInPlay = ({ world, hook }: Engine): number =>
  hook === 'steer' || hook === 'judge' ? world.tick + 1 : world.tick;
