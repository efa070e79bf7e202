import { phase } from '@snake/core/modes';
import { ripple } from './strokes.js';
import { fall } from './tunes.js';
import { withLook } from './with-look.js';

export const phaseLook = withLook(phase, {
  label: 'Phase',
  rule: 'Each bite turns your body into a ghost that you can cross.',
  icon: 'M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1M14.5 10v1',
  isHollow: ({ state }, snake, index) => index >= (state.solid[snake] ?? 0),
  draw: (context, view) => ripple(context, view, { fade: 'body' }),
  sounds: { fade: fall },
});
