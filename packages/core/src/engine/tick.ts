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
import { steer, steerWithModes } from './steer.js';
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
  const { tick } = engine.world;
  engine.quietUntil = tick + (Math.min(due - 1 - tick, LONGEST_QUIET) | 0);
  return takeEvents(engine);
}

function playWithModes(engine: Engine): readonly GameEvent[] {
  engine.world.changed = undefined;
  steerWithModes(engine);
  return runStages(engine);
}

function playRivals(engine: Engine): readonly GameEvent[] {
  const { world } = engine;
  const { living } = world;
  let isQuiet = world.tick < engine.quietUntil;
  for (let i = 0; i < living.length; i++) {
    const snake = living[i] as Snake;
    if (!steer(world, snake)) isQuiet = false;
    for (let j = 0; j < i; j++) if ((living[j] as Snake).target === snake.target) isQuiet = false;
  }
  if (!isQuiet) return runStages(engine);
  world.tick++;
  for (let i = 0; i < living.length; i++) glide(world.board, living[i] as Snake);
  return NO_EVENTS;
}

/**
 * Plays one tick of a game that has not ended. If a mode fails, the game is left as it was. Without
 * modes, most ticks are quiet: each head has an empty cell to itself and no stage is due, so the
 * stages would do no more than `glide` does.
 */
export function playTick(engine: Engine): readonly GameEvent[] {
  if (engine.runs !== undefined) return allOrNothing(engine, playWithModes);
  const { world } = engine;
  world.changed = undefined;
  if (world.living.length > 1) return playRivals(engine);
  // A lone snake is spared the loops, which would cost as much as its move.
  const snake = world.living[0] as Snake;
  if (!steer(world, snake) || world.tick >= engine.quietUntil) return runStages(engine);
  world.tick++;
  glide(world.board, snake);
  return NO_EVENTS;
}
