import { isOrdinary } from '@snake/core/mode-kit';
import { warp } from '@snake/core/modes';
import { circle, link, ripple } from './strokes.js';
import { rise } from './tunes.js';
import { withLook } from './with-look.js';

export const warpLook = withLook(warp, {
  label: 'Warp',
  rule: 'Go into one food, and come out of its partner.',
  icon: 'M7 3a4 4 0 1 0 .1 0M17 13a4 4 0 1 0 .1 0M15 6h3v3M9 18H6v-3',
  draw(context, view) {
    const { game, food, colors, at, ink } = view;
    const ends = food.filter((each) => isOrdinary(game, each));
    ends.forEach((end, index) => {
      const partner = ends[index ^ 1];
      if (!partner) return;
      if (index % 2) link(context, colors.portal, end, partner);
      at(end, () => ink([['portal', circle(62), 12]]));
    });
    ripple(context, view, { warp: 'portal' });
  },
  sounds: { warp: rise },
});
