import { defineMode } from '../index.js';
import { needs, onEverySecondMeal, tileOn } from '../mode-kit/index.js';

/**
 * Every second food adds a gate, which a snake can enter and leave only along the axis in its
 * tile's name. Emits `build` with its `cell`.
 */
export const gates = defineMode({
  name: 'gates',
  version: 1,
  tiles: { 'gate-horizontal': {}, 'gate-vertical': {} },
  refuses: needs({ side: 6 }),
  state: () => ({ meals: 0 }),
  judge({ game }, { from, to, direction }) {
    const across = ['up', 'down'].includes(direction) ? 'gate-horizontal' : 'gate-vertical';
    const hitsPost = tileOn(game, from) === across || tileOn(game, to) === across;
    return hitsPost ? { die: 'gate' } : undefined;
  },
  afterTick(context, events) {
    onEverySecondMeal(context, events, (cell) => {
      const tile = context.random(2) ? 'gate-horizontal' : 'gate-vertical';
      context.edit({ type: 'set-tile', cell, tile });
      context.emit('build', { cell });
    });
  },
});
