import type { GameEvent } from '../types/events.js';
import { bury } from './deaths.js';
import { decideEnd } from './ending.js';
import { NO_EVENTS, takeEvents, type Engine } from './engine.js';
import { expireFood } from './food.js';
import { afterTick } from './hooks.js';
import { judge } from './judge.js';
import { glide, move } from './move.js';
import { countTick } from './pace.js';
import type { Snake } from './snake.js';
import { restock } from './spawn.js';
import { steer, steerWithoutModes } from './steer.js';
import { allOrNothing } from './undo.js';

/** Keeps `engine.quietUntil` a small integer, which is quicker to compare than `Infinity`. */
const LONGEST_QUIET = 1 << 20;

/** All that happens on a tick once the snakes are steered. Each stage says when it is next due. */
function runStages(engine: Engine): readonly GameEvent[] {
  const due = Math.min(
    judge(engine),
    countTick(engine),
    bury(engine),
    move(engine),
    expireFood(engine),
    restock(engine),
    afterTick(engine),
    decideEnd(engine),
  );
  const { tick, living } = engine.world;
  engine.quietUntil = tick + (Math.min(due - 1 - tick, LONGEST_QUIET) | 0);
  engine.loneSnake = living.length === 1 ? living[0] : undefined;
  return takeEvents(engine);
}

function steerAndRunStages(engine: Engine): readonly GameEvent[] {
  engine.world.changed = undefined;
  steer(engine);
  return runStages(engine);
}

function playInFull(engine: Engine): readonly GameEvent[] {
  const { status } = engine.world;
  if (status !== 'playing' && status !== 'ready') return NO_EVENTS;
  return engine.runs ? allOrNothing(engine, steerAndRunStages) : steerAndRunStages(engine);
}

function playQuietly(engine: Engine): readonly GameEvent[] {
  const { world } = engine;
  const { living, board } = world;
  let isClear = true;
  world.changed = undefined;
  for (let i = 0; i < living.length; i++) {
    const snake = living[i] as Snake;
    if (!steerWithoutModes(world, snake)) isClear = false;
    for (let j = 0; j < i; j++) if ((living[j] as Snake).target === snake.target) isClear = false;
  }
  if (!isClear) return runStages(engine);
  world.tick++;
  for (let i = 0; i < living.length; i++) glide(board, living[i] as Snake);
  return NO_EVENTS;
}

/** Spares a lone snake the loops, which would cost as much as its move. */
function playQuietlyAlone(engine: Engine): readonly GameEvent[] {
  const { world } = engine;
  const snake = engine.loneSnake as Snake;
  world.changed = undefined;
  if (!steerWithoutModes(world, snake)) return runStages(engine);
  world.tick++;
  glide(world.board, snake);
  return NO_EVENTS;
}

/**
 * Plays one tick, unless the game is paused or has ended. If a mode fails, the game is left as it
 * was. Most ticks are quiet: no stage is due and each head has an empty cell to itself, so the stages
 * would do no more than `glide` does.
 */
export const playTick = (engine: Engine): readonly GameEvent[] => {
  const quietly = engine.loneSnake === undefined ? playQuietly : playQuietlyAlone;
  // One call with several targets is not inlined, which leaves V8 room to inline a caller's reads.
  return (engine.world.tick < engine.quietUntil ? quietly : playInFull)(engine);
};
