import { directions } from '@snake/core';
import { arrows } from '@snake/core/modes';
import type { PaintSprite } from '../../modes/drawing.js';
import { growing, ripple } from './strokes.js';
import { blip } from './tunes.js';
import { withLook } from './with-look.js';

/** It shrinks under a body, whose bends would not cover it. */
const arrow =
  (quarters: number): PaintSprite =>
  (context, view) => {
    if (view.isCovered) context.scale(0.3, 0.3);
    growing([['portal', 'M0 32V-32M-26-6 0-32 26-6', 15]], quarters)(context, view);
  };

export const arrowsLook = withLook(arrows, {
  label: 'Arrows',
  rule: 'Each turn leaves an arrow, which turns you when you cross it.',
  sprites: Object.fromEntries(directions.map((way, quarters) => [`arrow-${way}`, arrow(quarters)])),
  draw: (context, view) => ripple(context, view, { turn: 'portal' }),
  sounds: { turn: blip },
});
