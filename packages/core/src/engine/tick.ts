import type { GameEvent } from '../types/events.js';
import { bury } from './deaths.js';
import { decideEnd } from './ending.js';
import { takeEvents, type Engine } from './engine.js';
import { expireFood } from './food.js';
import { afterTick } from './hooks.js';
import { judge } from './judge.js';
import { move } from './move.js';
import { restock } from './spawn.js';
import { steer } from './steer.js';
import { allOrNothing } from './undo.js';

/** Every tick of every game goes through these stages. Each returns at once if it has no work. */
function runStages(engine: Engine): readonly GameEvent[] {
  const { world } = engine;
  const { ordinaryEaten } = world;
  world.changed = undefined;
  if (world.tick === 0) world.status = 'playing';

  steer(engine);
  const anyDies = judge(engine);
  world.tick++;
  if (anyDies) bury(engine);
  if (world.living.length > 0) {
    move(engine);
    expireFood(engine);
    restock(engine, ordinaryEaten);
  }
  afterTick(engine);
  decideEnd(engine);
  return takeEvents(engine);
}

/** Plays one tick of a game that has not ended. If a mode fails, the game is left as it was. */
export const playTick = (engine: Engine): readonly GameEvent[] =>
  engine.runs === undefined ? runStages(engine) : allOrNothing(engine, runStages);
