import { walls } from '@snake/core/modes';
import { ripple } from './strokes.js';
import { thud } from './tunes.js';
import { withLook } from './with-look.js';

export const wallsLook = withLook(walls, {
  label: 'Walls',
  rule: 'Every second food builds a wall.',
  icon: 'M3 5h18v14H3zM3 12h18M9 5v7M15 12v7',
  draw: (context, view) => ripple(context, view, { build: 'wall' }),
  sounds: { build: thud },
});
