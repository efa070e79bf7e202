import { defineMode } from '../index.js';
import { nearestFairCell, needs, onEverySecondMeal } from '../mode-kit/index.js';
import { walls1 } from './earlier/walls.js';
import { buildWall } from './parts/wall.js';

/** Every second food leaves a wall. Emits `build` with its `cell`. */
export const walls = defineMode({
  name: 'walls',
  version: 2,
  refuses: needs({ side: 6 }),
  state: () => ({ meals: 0 }),
  afterTick(context, events) {
    onEverySecondMeal(context, events, (cell) => buildWall(context, cell), nearestFairCell);
  },
  earlier: [walls1],
});
