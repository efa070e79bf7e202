import type { GameEvent } from '../types/events.js';
import { bury } from './deaths.js';
import { decideEnd } from './ending.js';
import { NO_EVENTS, takeEvents, type Engine } from './engine.js';
import { expireFood } from './food.js';
import { afterTick } from './hooks.js';
import { judge } from './judge.js';
import { glide, move } from './move.js';
import { countTick } from './pace.js';
import { NO_TURN, type Snake } from './snake.js';
import { restock } from './spawn.js';
import { aim, steer, takeTurn } from './steer.js';
import { allOrNothing } from './undo.js';

// The functions of a quiet tick are constants and are kept short, so that V8 inlines them all.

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

function glideRivals(engine: Engine): readonly GameEvent[] {
  const { world } = engine;
  const { living } = world;
  let isClear = true;
  for (let i = 0; i < living.length; i++) {
    const snake = living[i] as Snake;
    if (snake.nextTurn !== NO_TURN) snake.heading = takeTurn(world, snake);
    if (!aim(world.board, snake)) isClear = false;
    for (let j = 0; j < i; j++) if ((living[j] as Snake).target === snake.target) isClear = false;
  }
  if (!isClear) return runStages(engine);
  world.tick++;
  for (let i = 0; i < living.length; i++) glide(world.board, living[i] as Snake);
  return NO_EVENTS;
}

/**
 * Plays one tick, unless the game is paused or has ended. If a mode fails, the game is left as it
 * was. Most ticks are quiet: no stage is due and each head has an empty cell to itself, so the stages
 * would do no more than `glide` does.
 */
export const playTick = (engine: Engine): readonly GameEvent[] => {
  const { world, loneSnake: snake } = engine;
  if (world.tick >= engine.quietUntil) return playInFull(engine);
  world.changed = undefined;
  // A lone snake is spared the loops, which would cost as much as its move.
  if (snake === undefined) return glideRivals(engine);
  const { board } = world;
  if (snake.nextTurn !== NO_TURN) snake.heading = takeTurn(world, snake);
  if (!aim(board, snake)) return runStages(engine);
  world.tick++;
  glide(board, snake);
  return NO_EVENTS;
};
