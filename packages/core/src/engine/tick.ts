import { landing, tileAt } from '../board/board.js';
import { Tile } from '../board/tile.js';
import type { GameEvent } from '../types/events.js';
import { recordTurn } from './history.js';
import { resolveTick } from './resolve.js';
import { moveHead, moveTail, NO_TURN, type Snake } from './snake.js';
import type { World } from './world.js';

export const NO_EVENTS: readonly GameEvent[] = Object.freeze([]);

function takeTurn(world: World, snake: Snake): void {
  const left = ((snake.nextTurn - snake.heading) & 3) >> 1;
  recordTurn(world.history, world.tick * world.snakes.length + snake.player, left);
  snake.heading = snake.nextTurn;
  snake.nextTurn = snake.laterTurn;
  snake.laterTurn = NO_TURN;
}

/**
 * Plays one tick of a game that has not ended. On most ticks each head has an empty cell to itself
 * and nothing is due, so there is nothing to judge and the snakes just move.
 */
export function playTick(world: World): readonly GameEvent[] {
  const { board, living } = world;
  let quiet = ++world.tick < world.dueAt;

  for (let i = 0; i < living.length; i++) {
    const snake = living[i] as Snake;
    if (snake.nextTurn !== NO_TURN) takeTurn(world, snake);
    const target = (snake.target = landing(board, snake.head, snake.heading));
    if (tileAt(board, target) !== Tile.Empty) quiet = false;
    for (let j = 0; j < i; j++) if ((living[j] as Snake).target === target) quiet = false;
  }
  if (!quiet) return resolveTick(world) ?? NO_EVENTS;

  for (let i = 0; i < living.length; i++) {
    moveTail(living[i] as Snake, board.tiles);
    moveHead(living[i] as Snake, board.tiles);
  }
  return NO_EVENTS;
}
