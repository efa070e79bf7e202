import { directions } from '@snake/core';
import { shields } from '@snake/core/modes';
import type { PaintSprite } from '../../modes/drawing.js';
import { ripple } from './strokes.js';
import { rise } from './tunes.js';
import { withLook } from './with-look.js';

/** A tile's name lists the sides that it guards. */
const guardsOf =
  (tile: string): PaintSprite =>
  (context, { ink }) => {
    for (const side of directions) {
      if (tile.includes(side)) ink([['poison', 'M-35-32Q0-50 35-32', 17]]);
      context.rotate(Math.PI / 2);
    }
  };

export const shieldsLook = withLook(shields, {
  label: 'Shields',
  rule: 'Bite food from a side that has no shield.',
  reasons: { shield: 'You hit a shield' },
  sprites: Object.fromEntries(
    Object.keys(shields.tiles ?? {}).map((tile) => [tile, guardsOf(tile)]),
  ),
  draw: (context, view) => ripple(context, view, { break: 'portal' }),
  sounds: { break: rise },
});
