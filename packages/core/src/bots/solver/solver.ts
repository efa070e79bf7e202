import { SnakeError } from '../../index.js';
import type { GameView, SnakeView } from '../../types/game.js';
import type { Bot } from '../../types/bot.js';
import { createSurvivor } from '../survivor/survivor.js';
import { createAtlas, type Atlas } from './lanes.js';
import { makePlan, steer, toPlace, type Plan } from './plan.js';
import { findObstacle } from './rules.js';

/** A plan, and the game as it was when the plan was last found to hold. */
interface Memory {
  readonly plan: Plan;
  readonly food: GameView['food'];
  readonly edits: number;
  /** All but the snake that the plan depends on, as text. */
  readonly setting: string;
  tick: number;
}

/** Whether the front `count` cells of the snake are where the plan has them, with a move to go. */
function isOnCourse({ plan }: Memory, game: GameView, snake: SnakeView, count: number): boolean {
  const front = game.tick - plan.tick + plan.length - 1;
  if (snake.length !== plan.length || game.tick < plan.tick || front + 1 >= plan.places.length)
    return false;
  for (let i = 0; i < count; i++) {
    if (toPlace(plan.lanes, snake.segment(i) ?? snake.head) !== plan.places[front - i])
      return false;
  }
  return true;
}

/**
 * A bot that fills an open board. It throws a `SnakeError` if asked to play rules that it cannot be
 * sure to win; `whyUnsolvable` tells that beforehand.
 *
 * Why it cannot lose, wherever the food falls:
 *
 * 1. It keeps to one-way lanes (lanes.ts), and is in them from the start: they can be laid to fit
 *    any straight body.
 * 2. A body in lanes lies along a closed loop, so the cell ahead is free or is the tail. From there
 *    a tour (tour.ts) takes in every place in one lap, and can be followed for ever.
 * 3. Each plan is a route that was played out move by move up to a bite (route.ts), or else two
 *    laps of that tour. Either way the snake eats within twice as many ticks as there are cells,
 *    and is then in lanes again. The estimates only choose among plans that are safe.
 * 4. On an odd-by-odd board the lap leaves out one of two twin cells, and the snake takes the one
 *    that has food. It puts that off only while its tail is in the other, which on the second lap
 *    means that it covers every other cell, and then that bite wins.
 * 5. With a solid tail the cell ahead must be free. So a route is taken only if it leaves the body
 *    on one loop through every cell, and on that loop the cell ahead is free until the game is won.
 *
 * A body that someone else has steered may be out of lanes. Then the solver looks for a way into
 * them (merge.ts), and the survivor plays until there is one.
 */
export function createSolver(): Bot {
  const survivor = createSurvivor();
  const memories = new WeakMap<GameView, Memory>();
  let atlas: Atlas | undefined;
  let latest: Memory | undefined;

  function think(game: GameView, snake: SnakeView): Memory | undefined {
    const obstacle = findObstacle(game);
    if (obstacle) throw new SnakeError('invalid', ...obstacle);
    // Only an edit can leave growth owed, and plans do not allow for it.
    if (snake.growth) return undefined;

    const { cols, rows, food, edits, tick } = game;
    const setting = JSON.stringify([cols, rows, game.options.solidTail, food]);
    // A clone carries on with the plan of its original.
    if (latest?.setting === setting && isOnCourse(latest, game, snake, snake.length)) {
      return { ...latest, food, edits, tick };
    }
    if (atlas?.cols !== cols || atlas.rows !== rows) atlas = createAtlas(cols, rows);
    const plan = makePlan(game, snake, atlas);
    return plan && { plan, setting, food, edits, tick };
  }

  return (game, player) => {
    const snake = game.snakes[player];
    if (!snake || game.result) return undefined;
    let memory = memories.get(game);
    // After a single tick only the head can have gone astray.
    if (
      memory?.food !== game.food ||
      memory.edits !== game.edits ||
      !isOnCourse(memory, game, snake, game.tick === memory.tick + 1 ? 1 : snake.length)
    ) {
      memory = think(game, snake);
      if (!memory) {
        memories.delete(game);
        return survivor(game, player);
      }
      memories.set(game, memory);
    }
    latest = memory;
    memory.tick = game.tick;
    const { lanes, places, tick, length } = memory.plan;
    return steer(game, snake, lanes, places[game.tick - tick + length] as number);
  };
}
