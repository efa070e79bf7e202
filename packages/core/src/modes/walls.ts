import { defineMode, type Cell } from '../index.js';
import { nearestFairCell, needs, onEverySecondMeal } from '../mode-kit/index.js';
import { walls1 } from './earlier/walls.js';

/** Every second food leaves a wall. Emits `build` with its `cell`. */
export const walls = defineMode({
  name: 'walls',
  version: 2,
  refuses: needs({ side: 6 }),
  state: () => ({ meals: 0 }),
  afterTick(context, events) {
    const build = (cell: Cell): void => {
      context.edit({ type: 'add-wall', cell });
      context.emit('build', { cell });
    };
    onEverySecondMeal(context, events, build, nearestFairCell);
  },
  earlier: [walls1],
});
