import { refuse } from '../check/error.js';
import { setContent, type Spot } from '../board/board.js';
import { copyHistory, makeRoomForTurns } from '../history/history.js';
import { deriveAll } from './derive.js';
import { takeEvents, type Engine, type Former } from './engine.js';
import { blame } from './hooks.js';
import { assignSnake, copySnake, type Snake } from './snake.js';
import type { World } from './world.js';

/** Copies all that a tick can change before its last hook, but for cells and the history. */
function assignProgress(to: World, from: World): void {
  to.changed = from.changed;
  to.memories = from.memories;
  to.status = from.status;
  to.tick = from.tick;
  to.tickMs = from.tickMs;
  to.offsetMs = from.offsetMs;
  to.ordinaryEaten = from.ordinaryEaten;
  to.streamsUsed = from.streamsUsed;
  to.edits = from.edits;
  to.history.written = from.history.written;
  to.history.slot = from.history.slot;
  for (let i = 0; i < from.snakes.length; i++) {
    assignSnake(to.snakes[i] as Snake, from.snakes[i] as Snake);
  }
}

function putBack<T>(map: Map<Spot, T> | undefined, spot: Spot, value: T | undefined): void {
  if (value === undefined) map?.delete(spot);
  else map?.set(spot, value);
}

function undo(engine: Engine, backup: World, journal: Former[]): void {
  const { world } = engine;
  assignProgress(world, backup);
  for (const [spot, content, food, tile] of journal.reverse()) {
    setContent(world.board, spot, content);
    putBack(world.food, spot, food);
    putBack(world.tiles, spot, tile);
  }
  world.isFoodShuffled = true;
  world.foodChanges++;
  deriveAll(engine);
  takeEvents(engine);
  engine.hook = undefined;
  for (const run of engine.runs ?? []) {
    run.draft = undefined;
    run.hasGuessed = false;
  }
}

/** A hook sees a tick half played, which must never be copied, saved or played on. */
export function refuseInHook({ hook }: Engine, call: string): void {
  if (hook !== undefined) refuse(call, 'cannot be called from a mode');
}

/**
 * Runs something that calls hooks, and undoes it if one fails. The cost is the same on any board:
 * numbers are copied beforehand, and a cell only when it changes.
 */
export function allOrNothing<T>(engine: Engine, play: (engine: Engine) => T): T {
  refuseInHook(engine, 'step');
  const { world } = engine;
  const backup = (engine.backup ??= {
    ...world,
    history: copyHistory(world.history),
    snakes: world.snakes.map(copySnake),
  });
  makeRoomForTurns(world.history, world.rules.players);
  assignProgress(backup, world);
  if (engine.journal?.length !== 0) engine.journal = [];
  try {
    return play(engine);
  } catch (cause) {
    const error = blame(engine, cause);
    undo(engine, backup, engine.journal);
    throw error;
  }
}
