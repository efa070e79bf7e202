import { crates } from '@snake/core/modes';
import { growing, link, ripple, square } from './strokes.js';
import { chime, fall } from './tunes.js';
import { withLook } from './with-look.js';

export const cratesLook = withLook(crates, {
  label: 'Crates',
  rule: 'Push the crate onto the mark to get its food.',
  sprites: {
    crate: growing([
      ['bonus', square(44)],
      ['board', `${square(31)}M-31-31 31 31M31-31-31 31`, 7],
    ]),
    mark: growing([
      [
        'bonus',
        'M-40-18V-40H-18M18-40H40V-18M40 18V40H18M-18 40H-40V18M-12-12 12 12M12-12-12 12',
        11,
      ],
    ]),
  },
  draw(context, view) {
    const { state, colors } = view;
    for (const { cell, mark } of state.crates) link(context, colors.bonus, cell, mark);
    ripple(context, view, { open: 'bonus', return: 'bonus' });
  },
  sounds: { push: [165], open: chime, return: fall },
});
