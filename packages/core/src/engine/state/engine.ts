import type { GameEvent } from '../../types/events.js';
import type { Status } from '../../types/game.js';
import type { Mode, ModeContext } from '../../types/mode.js';
import type { Snake } from './snake.js';
import type { World } from './world.js';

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

/** A world, and all that running it takes but that is no part of the game's state. */
export class Engine {
  declare readonly world: World;
  /** The events of the tick being played. */
  events: GameEvent[] | undefined;
  /** While `world.tick` is below this, the next tick may take the quick path with `loneSnake`. */
  quietUntil = 0;
  loneSnake: Snake | undefined;
  runs: readonly ModeRun[] = [];
  /** The hook that is running, and its mode. */
  hook: Hook | undefined;
  active: ModeRun | undefined;

  constructor(world: World) {
    this.world = world;
  }
}

/** Follows any change from outside a tick, since that may end a quiet spell. */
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
  engine.events = undefined;
  return events ?? NO_EVENTS;
}

/** Steering and judging come before the move, while `world.tick` is still that of the last tick. */
export const tickInPlay = ({ world, hook }: Engine): number =>
  hook === 'steer' || hook === 'judge' ? world.tick + 1 : world.tick;
