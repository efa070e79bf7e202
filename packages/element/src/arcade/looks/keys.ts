import { keys } from '@snake/core/modes';
import { growing, link, ripple } from './strokes.js';
import { chime } from './tunes.js';
import { withLook } from './with-look.js';

const key = 'M-19-37a18 18 0 1 0 .1 0M-6-6 30 30M30 30 38 22M14 14 24 4';

export const keysLook = withLook(keys, {
  label: 'Keys',
  rule: 'Take the key to unlock the food.',
  reasons: { lock: 'You hit a lock' },
  sprites: {
    key: growing([
      ['bonus', key, 20],
      ['shine', key, 7],
    ]),
    lock: growing([
      ['bonus', 'M-25-6V-18a25 25 0 0 1 50 0V-6', 12],
      ['bonus', 'M-36-2H36V38H-36Z', 16],
      ['board', 'M0 10h.1', 22],
      ['board', 'M0 10V32', 10],
    ]),
  },
  draw(context, view) {
    const { state, colors } = view;
    for (const lock of state.locks) link(context, colors.bonus, lock.key, lock.cell);
    ripple(context, view, { unlock: 'bonus' });
  },
  sounds: { unlock: chime },
});
