import { directions } from '@snake/core';
import { arrows } from '@snake/core/modes';
import { growing, ripple } from './strokes.js';
import { blip } from './tunes.js';
import { withLook } from './with-look.js';

export const arrowsLook = withLook(arrows, {
  label: 'Arrows',
  rule: 'Each turn leaves an arrow, which turns you when you cross it.',
  icon: 'M5 21V9h15M15 4l5 5-5 5',
  sprites: Object.fromEntries(
    directions.map((way, quarters) => [
      `arrow-${way}`,
      growing([['portal', 'M0 32V-32M-26-6 0-32 26-6', 15]], quarters),
    ]),
  ),
  draw: (context, view) => ripple(context, view, { turn: 'portal' }),
  sounds: { turn: blip },
});
