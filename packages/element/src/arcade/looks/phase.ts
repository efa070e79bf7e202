import { phase } from '@snake/core/modes';
import { ripple } from './strokes.js';
import { fall } from './tunes.js';
import { withLook } from './with-look.js';

export const phaseLook = withLook(phase, {
  label: 'Phase',
  rule: 'Each bite turns your body into a ghost that you can cross.',
  isHollow: ({ state }, snake, index) => index >= (state.solid[snake] ?? 0),
  draw: (context, view) => ripple(context, view, { fade: 'body' }),
  sounds: { fade: fall },
});
