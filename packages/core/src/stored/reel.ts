import { applyEdit } from '../engine/edits.js';
import { createWorld } from '../engine/setup.js';
import { queueTurn, type Snake } from '../engine/snake.js';
import { playTick } from '../engine/tick.js';
import { NO_EVENTS, type World } from '../engine/world.js';
import type { GameEvent } from '../types/events.js';
import { orMalformed, readNumber, refuseReplay, type Cursor, type Replay } from './read-replay.js';

/** A replay being played into a world, with the next turn read ahead. */
export interface Reel extends Cursor {
  readonly replay: Replay;
  readonly world: World;
  /** `tick * players + player` of the next turn. */
  slot: number;
  left: boolean;
  /** The tick that takes the next turn. Past the last turn it is -1. */
  turnTick: number;
}

function readTurn(reel: Reel): void {
  const { turns } = reel.replay;
  if (reel.at === turns.length) {
    reel.turnTick = -1;
    return;
  }
  const value = readNumber(turns, reel);
  reel.left = (value & 1) === 1;
  reel.slot += (value - (value & 1)) / 2;
  reel.turnTick = Math.floor(reel.slot / reel.world.snakes.length);
  if (value < 2 || !reel.turnTick) refuseReplay('malformed', 'has turns out of order');
}

function queueDueTurns(reel: Reel): void {
  const { snakes, tick } = reel.world;
  while (reel.turnTick === tick + 1) {
    const snake = snakes[reel.slot % snakes.length] as Snake;
    if (!queueTurn(snake, (snake.heading + (reel.left ? 3 : 1)) & 3)) {
      refuseReplay('malformed', `turns a dead snake on tick ${reel.turnTick}`);
    }
    readTurn(reel);
  }
}

/** Makes the edits that follow the current tick, and returns the tick of the next one. */
function makeDueEdits({ world, replay }: Reel): number {
  for (;;) {
    const [tick = Infinity, edit] = replay.edits[world.history.editCount] ?? [];
    if (tick > world.tick) return tick;
    if (tick < world.tick || !orMalformed('replay', () => applyEdit(world, edit))) {
      refuseReplay('malformed', `has an edit that cannot be made on tick ${tick}`);
    }
  }
}

export function startReel(
  replay: Replay,
  world = orMalformed('replay', () => createWorld(replay.options, replay.budget)),
): Reel {
  const reel = { replay, world, at: 0, slot: 0, left: false, turnTick: -1 };
  readTurn(reel);
  makeDueEdits(reel);
  return reel;
}

/** Plays on to a tick, and returns the events of the last tick played. */
export function playTo(reel: Reel, tick: number): readonly GameEvent[] {
  const { world } = reel;
  let events = NO_EVENTS;
  for (let editTick = makeDueEdits(reel); world.tick < tick;) {
    if (world.result) refuseReplay('malformed', `goes on after its end on tick ${world.tick}`);
    if (!world.tick) world.status = 'playing';
    if (reel.turnTick === world.tick + 1) queueDueTurns(reel);
    events = playTick(world);
    if (world.tick === editTick) editTick = makeDueEdits(reel);
  }
  return events;
}

/** Plays the rest of a replay, which must use up all of its inputs. */
export function finishReel(reel: Reel): World {
  const { world, replay } = reel;
  playTo(reel, replay.ticks);
  if (reel.turnTick >= 0 || world.history.editCount < replay.edits.length) {
    refuseReplay('malformed', 'has inputs after its last tick');
  }
  world.budget = Infinity;
  return world;
}
