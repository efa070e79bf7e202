import { mirror } from '@snake/core/modes';
import { atHeads, link } from './strokes.js';
import { withLook } from './with-look.js';

export const mirrorLook = withLook(mirror, {
  label: 'Mirror',
  rule: 'A twin mirrors your moves, so keep both alive.',
  reasons: { twin: 'Your twin crashed' },
  draw(context, view) {
    const { game, heads, colors, at, ink } = view;
    const centre = { x: (game.cols - 1) / 2, y: (game.rows - 1) / 2 };
    for (const head of heads) link(context, colors.portal, head, centre);
    at(centre, () => ink([['portal', 'M0-24 24 0 0 24-24 0Z', 10]]));
    // The one that obeys the keys points the way.
    atHeads(context, view, (snake) => {
      if (snake < game.options.players) ink([['portal', 'M62-26 84 0 62 26', 14]]);
    });
  },
});
