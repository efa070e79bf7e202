import { spikes } from '@snake/core/modes';
import { growing } from './strokes.js';
import { withLook } from './with-look.js';

export const spikesLook = withLook(spikes, {
  label: 'Spikes',
  rule: 'Deadly spikes grow beside your body.',
  reasons: { spike: 'You hit a spike' },
  sprites: {
    'spike-bud': growing([['poison', 'M-30 32-22 12-11 30 0 2 11 30 22 12 30 32', 7]]),
    spike: growing([['poison', 'M-42 34-32-18-16 12 0-42 16 12 32-18 42 34Z']]),
  },
});
