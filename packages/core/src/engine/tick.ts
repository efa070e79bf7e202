import { contentAt, landing } from '../board/board.js';
import { EMPTY } from '../board/content.js';
import type { GameEvent } from '../types/events.js';
import { bury } from './deaths.js';
import { decideEnd } from './ending.js';
import { NO_EVENTS, takeEvents, type Engine } from './engine.js';
import { expireFood } from './food.js';
import { afterTick } from './hooks.js';
import { judge } from './judge.js';
import { move } from './move.js';
import { countTick } from './pace.js';
import { moveHead, moveTail, NO_TURN, type Snake } from './snake.js';
import { restock } from './spawn.js';
import { steer, takeTurn } from './steer.js';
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

function playInFull(engine: Engine): readonly GameEvent[] {
  engine.world.changed = undefined;
  steer(engine);
  return runStages(engine);
}

function playWithModes(engine: Engine): readonly GameEvent[] {
  return allOrNothing(engine, playInFull);
}

/**
 * Plays one tick, unless the game is paused or has ended. If a mode fails, the game is left as it was.
 *
 * Most ticks are quiet: no stage is due, and each head has an empty cell to itself. The stages would
 * then only move each tail and head, so that is done here. It is written out flat on purpose: V8 does
 * not inline a function this long, which leaves it room to inline a caller's reads of the game.
 */
export const playTick = (engine: Engine): readonly GameEvent[] => {
  const { world, loneSnake } = engine;
  if (world.tick >= engine.quietUntil) {
    if (world.status !== 'playing' && world.status !== 'ready') return NO_EVENTS;
    return (engine.runs ? playWithModes : playInFull)(engine);
  }
  const { board } = world;
  world.changed = undefined;

  // A lone snake is spared the loops, which would cost as much as its move.
  if (loneSnake !== undefined) {
    if (loneSnake.nextTurn !== NO_TURN) loneSnake.heading = takeTurn(world, loneSnake);
    loneSnake.target = landing(board, loneSnake.head, loneSnake.heading);
    if (contentAt(board, loneSnake.target) !== EMPTY) return runStages(engine);
    world.tick++;
    board.cells[moveTail(loneSnake)] = EMPTY;
    board.cells[moveHead(loneSnake)] = 1 << loneSnake.index;
    return NO_EVENTS;
  }

  const { living } = world;
  let isClear = true;
  for (let i = 0; i < living.length; i++) {
    const snake = living[i] as Snake;
    if (snake.nextTurn !== NO_TURN) snake.heading = takeTurn(world, snake);
    snake.target = landing(board, snake.head, snake.heading);
    if (contentAt(board, snake.target) !== EMPTY) isClear = false;
    for (let j = 0; j < i; j++) if ((living[j] as Snake).target === snake.target) isClear = false;
  }
  if (!isClear) return runStages(engine);
  world.tick++;
  for (let i = 0; i < living.length; i++) {
    const snake = living[i] as Snake;
    board.cells[moveTail(snake)] = EMPTY;
    board.cells[moveHead(snake)] = 1 << snake.index;
  }
  return NO_EVENTS;
};
