import { contentAt, landing } from '../board/board.js';
import { EMPTY } from '../board/content.js';
import type { GameEvent } from '../types/events.js';
import { afterTick } from './hooks/after-tick.js';
import { refuseInHook } from './hooks/call.js';
import { backUp, undo } from './hooks/undo.js';
import { bury, respawn } from './play/deaths.js';
import { decideEnd } from './play/ending.js';
import { expireFood } from './play/expire.js';
import { judge } from './play/judge.js';
import { move } from './play/move.js';
import { countTick } from './play/pace.js';
import { quietTicks } from './play/quiet.js';
import { restock } from './play/spawn.js';
import { askedHeading, steer, takeTurn } from './play/steer.js';
import { NO_EVENTS, takeEvents } from './state/events.js';
import { moveHead, moveTail, NO_TURN, type Snake } from './state/snake.js';
import type { World } from './state/world.js';

const isDoomed = ({ fate }: Snake): boolean => !!fate;

/**
 * Plays one tick, unless the game is paused or has ended. If a mode fails, the game is left as it was.
 *
 * It is one function on purpose: V8 does not inline one this long, which leaves it room to inline a
 * caller's reads of the game.
 */
export const playTick = (world: World): readonly GameEvent[] => {
  // The quick path. On a quiet tick with an empty cell ahead, all that follows would only move the snake.
  if (world.tick < world.quietUntil) {
    const snake = world.loneSnake as Snake;
    const target = landing(world, snake.head, askedHeading(snake));
    if (contentAt(world, target) === EMPTY) {
      world.lastChange = undefined;
      if (snake.nextTurn !== NO_TURN) snake.heading = takeTurn(world, snake);
      countTick(world);
      // Without modes, a body's cell holds nothing else.
      world.cells[moveTail(snake)] = EMPTY;
      world.cells[moveHead(snake, target)] = 1 << snake.index;
      return NO_EVENTS;
    }
  }

  if (world.status !== 'playing' && world.status !== 'ready') return NO_EVENTS;
  refuseInHook(world, 'step');
  const { living, ordinaryEaten } = world;
  const backup = world.runs.length ? backUp(world) : undefined;
  try {
    world.lastChange = undefined;
    for (const snake of living) steer(world, snake);
    for (const snake of living) snake.target = landing(world, snake.head, snake.heading);
    judge(world);
    world.status = 'playing';
    countTick(world);
    const spared = world.living.some(isDoomed) && bury(world, world.living.filter(isDoomed));
    move(world); // Each snake also eats what it moves onto.
    if (spared) respawn(world, spared);
    expireFood(world);
    restock(world, ordinaryEaten);
    for (const run of world.runs) afterTick(world, run);
    decideEnd(world, living);
  } catch (error) {
    if (backup) undo(world, backup);
    throw error;
  }
  world.quietUntil = world.tick + quietTicks(world);
  world.loneSnake = world.living[0];
  return takeEvents(world);
};
