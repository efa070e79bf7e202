import { walls } from '@snake/core/modes';
import { ripple } from './strokes.js';
import { thud } from './tunes.js';
import { withLook } from './with-look.js';

export const wallsLook = withLook(walls, {
  label: 'Walls',
  rule: 'Every second food builds a wall.',
  draw: (context, view) => ripple(context, view, { build: 'wall' }),
  sounds: { build: thud },
});
