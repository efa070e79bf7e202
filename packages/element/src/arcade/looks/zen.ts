import { zen } from '@snake/core/modes';
import { withLook } from './with-look.js';

const halo = 'M0-84a36 13 0 1 0 .1 0Z';

export const zenLook = withLook(zen, {
  label: 'Zen',
  rule: 'Nothing can hurt you.',
  draw(_, { heads, at, ink }) {
    for (const head of heads)
      at(head, () =>
        ink([
          ['bonus', halo, 16],
          ['shine', halo, 7],
        ]),
      );
  },
});
