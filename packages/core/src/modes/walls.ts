import { defineMode } from '../index.js';
import { needs, onEverySecondMeal } from '../mode-kit/index.js';

/** Every second food leaves a wall. Emits `build` with its `cell`. */
export const walls = defineMode({
  name: 'walls',
  version: 1,
  refuses: needs({ side: 6 }),
  state: () => ({ meals: 0 }),
  afterTick(context, events) {
    onEverySecondMeal(context, events, (cell) => {
      context.edit({ type: 'add-wall', cell });
      context.emit('build', { cell });
    });
  },
});
