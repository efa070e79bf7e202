import { gates } from '@snake/core/modes';
import type { Picture } from '../../modes/drawing.js';
import { growing, ripple } from './strokes.js';
import { thud } from './tunes.js';
import { withLook } from './with-look.js';

const posts = 'M-38-38H38M-38 38H38';

const gate: Picture = [
  ['bonus', posts, 24],
  ['shine', posts, 9],
  ['portal', 'M-36 0H36M-22-14-36 0-22 14M22-14 36 0 22 14', 8],
];

export const gatesLook = withLook(gates, {
  label: 'Gates',
  rule: 'Every second food lies in a gate, which you can only go straight through.',
  reasons: { gate: 'You hit the side of a gate' },
  sprites: { 'gate-horizontal': growing(gate), 'gate-vertical': growing(gate, 1) },
  draw: (context, view) => ripple(context, view, { build: 'bonus' }),
  sounds: { build: thud },
});
