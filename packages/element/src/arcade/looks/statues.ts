import { statues } from '@snake/core/modes';
import type { Picture } from '../../modes/drawing.js';
import { growing, ripple, still } from './strokes.js';
import { thud } from './tunes.js';
import { withLook } from './with-look.js';

const stone: Picture = [['wall', 'M-28-46H28L46-28V26L28 44H-28L-46 26V-28Z']];

export const statuesLook = withLook(statues, {
  label: 'Statues',
  rule: 'Each bite leaves your shape behind in stone.',
  reasons: { stone: 'You hit a statue' },
  sprites: {
    stone: growing([...stone, ['board', 'M-28-6V-20L-20-28H-6', 6]]),
    'cracked-stone': still([
      ...stone,
      ['board', 'M8-48-10-14 14 8-4 48M-10-14-48-4M14 8 48 16', 7],
    ]),
  },
  draw: (context, view) => ripple(context, view, { crumble: 'wall' }, 60),
  sounds: { carve: thud, crumble: [0, 0, 0, 0, 196, 165, 131] },
});
