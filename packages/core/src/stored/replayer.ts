import { turned } from '../board/heading.js';
import { editByHost } from '../engine/edits.js';
import { NO_EVENTS, type Engine } from '../engine/engine.js';
import type { Snake } from '../engine/snake.js';
import { queueTurn } from '../engine/steer.js';
import { playTick } from '../engine/tick.js';
import { orMalformed, refuseReplay } from '../formats/damage.js';
import { itemAt } from '../formats/header.js';
import { readNumber, type Cursor, type Replay } from '../formats/read-replay.js';
import type { GameEvent } from '../types/events.js';

/** What an edit costs besides its effect, in the units of `engine.work`. */
const WORK_PER_EDIT = 200;
/** What a mode's hooks are taken to cost on a tick. */
const WORK_PER_MODE = 100;

/** A place in a replay's inputs, with the next turn and the next edit read ahead. */
export interface Position extends Cursor {
  /** `tick * players + player` of the next turn. */
  slot: number;
  isLeft: boolean;
  /** The tick that takes the next turn, and the one that the next edit follows. -1 is none. */
  turnTick: number;
  editTick: number;
  edit: unknown;
  editsRead: number;
}

/** A replay being played into an engine. */
export interface Replayer {
  readonly replay: Replay;
  readonly engine: Engine;
  position: Position;
  /** The events of the last tick played. */
  events: readonly GameEvent[];
  /** The part of `engine.work` that edits have caused. */
  editWork: number;
}

export function readTurn(position: Position, { turns, options }: Replay): void {
  position.turnTick = -1;
  if (position.at === turns.length) return;
  const value = readNumber(turns, position);
  position.isLeft = (value & 1) === 1;
  position.slot += (value - (value & 1)) / 2;
  position.turnTick = Math.floor(position.slot / options.players);
  if (value < 2 || !position.turnTick) refuseReplay('malformed', 'has turns out of order');
}

function readEdit(position: Position, { edits }: Replay): void {
  const last = Math.max(0, position.editTick);
  position.editTick = -1;
  if (position.editsRead === edits.length) return;
  const timed = orMalformed('replay', (): unknown => {
    const item = itemAt(edits, position.editsRead + 1);
    position.editsRead += item.length + 1;
    return JSON.parse(item);
  });
  if (!Array.isArray(timed) || !Number.isInteger(timed[0]) || timed[0] < last) {
    refuseReplay('malformed', 'has an edit without a tick, or out of order');
  }
  [position.editTick, position.edit] = timed as [number, unknown];
}

export function startOf(replay: Replay): Position {
  const position = {
    at: 0,
    slot: 0,
    isLeft: false,
    turnTick: -1,
    editTick: -1,
    edit: undefined,
    editsRead: 0,
  };
  readTurn(position, replay);
  readEdit(position, replay);
  return position;
}

export const createReplayer = (replay: Replay, engine: Engine): Replayer => ({
  replay,
  engine,
  position: startOf(replay),
  events: NO_EVENTS,
  editWork: 0,
});

export function queueDueTurns({ replay, engine, position }: Replayer): void {
  const { snakes, tick, rules } = engine.world;
  while (position.turnTick === tick + 1) {
    const snake = snakes[position.slot % rules.players] as Snake;
    if (!queueTurn(snake, turned(snake.heading, position.isLeft))) {
      refuseReplay('malformed', `turns a dead snake on tick ${position.turnTick}`);
    }
    readTurn(position, replay);
  }
}

function makeEdit(replayer: Replayer): void {
  const { replay, engine, position } = replayer;
  const { work } = engine;
  if (!orMalformed('replay', () => editByHost(engine, position.edit))) {
    refuseReplay('malformed', `has an edit that cannot be made on tick ${position.editTick}`);
  }
  engine.work += WORK_PER_EDIT;
  replayer.editWork += engine.work - work;
  readEdit(position, replay);
}

const workPerTick = ({ world }: Engine): number =>
  world.snakes.length * (1 + world.rules.modes.length * WORK_PER_MODE);

/** All the work that an engine has done, its ticks included. */
export const effortOf = (engine: Engine): number =>
  engine.work + engine.world.tick * workPerTick(engine);

/**
 * Plays on to a tick and makes the edits that follow it, unless `effortOf` gets to `maxEffort`
 * first. Returns whether it has got there.
 */
export function playTo(replayer: Replayer, tick: number, maxEffort = Infinity): boolean {
  const { engine, position } = replayer;
  const { world } = engine;
  const perTick = workPerTick(engine);
  while (world.tick < tick || position.editTick === world.tick) {
    if (engine.work + world.tick * perTick >= maxEffort) return false;
    if (position.editTick === world.tick) makeEdit(replayer);
    else {
      if (world.result) refuseReplay('malformed', `goes on after its end on tick ${world.tick}`);
      if (position.turnTick === world.tick + 1) queueDueTurns(replayer);
      replayer.events = playTick(engine);
    }
  }
  return true;
}

/** A replay that has been played to its last tick must have used all of its inputs. */
export function checkUsedUp({ replay, engine, position }: Replayer): void {
  if (position.turnTick >= 0 || position.editTick >= 0) {
    refuseReplay('malformed', 'has inputs after its last tick');
  }
  if (replay.version !== engine.world.history.version) {
    refuseReplay('malformed', `is not of version ${replay.version}`);
  }
}
