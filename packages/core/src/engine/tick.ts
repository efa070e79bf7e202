import { landing, tileAt } from '../board/board.js';
import { EMPTY } from '../board/tile.js';
import type { GameEvent } from '../types/events.js';
import { recordTurn } from './history.js';
import { resolveTick } from './resolve.js';
import { moveHead, moveTail, NO_TURN, type Snake } from './snake.js';
import { NO_EVENTS, type World } from './world.js';

function takeTurn(world: World, snake: Snake): void {
  const left = ((snake.nextTurn - snake.heading) & 3) >> 1;
  recordTurn(world.history, world.tick * world.snakes.length + snake.player, left);
  snake.heading = snake.nextTurn;
  snake.nextTurn = snake.laterTurn;
  snake.laterTurn = NO_TURN;
}

/** Sets a snake's target, and returns whether that cell is empty. */
function aim(world: World, snake: Snake): boolean {
  if (snake.nextTurn !== NO_TURN) takeTurn(world, snake);
  const { board } = world;
  return tileAt(board, (snake.target = landing(board, snake.head, snake.heading))) === EMPTY;
}

function glide(snake: Snake, tiles: Uint8Array): void {
  moveTail(snake, tiles);
  moveHead(snake, tiles);
}

function playRivals(world: World, quiet: boolean): readonly GameEvent[] {
  const { living } = world;
  for (let i = 0; i < living.length; i++) {
    const snake = living[i] as Snake;
    if (!aim(world, snake)) quiet = false;
    for (let j = 0; j < i; j++) if ((living[j] as Snake).target === snake.target) quiet = false;
  }
  if (!quiet) return resolveTick(world);
  for (let i = 0; i < living.length; i++) glide(living[i] as Snake, world.board.tiles);
  return NO_EVENTS;
}

/**
 * Plays one tick of a game that has not ended. On most ticks each head has an empty cell to itself
 * and nothing is due, so there is nothing to judge and the snakes just glide.
 */
export function playTick(world: World): readonly GameEvent[] {
  const quiet = ++world.tick < world.dueAt;
  if (world.living.length > 1) return playRivals(world, quiet);
  // A lone snake is spared the loops, which would cost as much as its move.
  const snake = world.living[0] as Snake;
  if (!aim(world, snake) || !quiet) return resolveTick(world);
  glide(snake, world.board.tiles);
  return NO_EVENTS;
}
