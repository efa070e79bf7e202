import { snakeOf } from '@snake/core/mode-kit';
import { dizzy } from '@snake/core/modes';
import { apple } from '../../paint/pictures.js';
import { atHeads, ripple, still, timeOf } from './strokes.js';
import { withLook } from './with-look.js';

const star = 'M50 0Q72 0 72-22Q72 0 94 0Q72 0 72 22Q72 0 50 0';

export const dizzyLook = withLook(dizzy, {
  label: 'Dizzy',
  rule: 'Rotten food takes your steering away for a moment.',
  sprites: {
    rotten: still([
      ['berry', apple[0][1]],
      ['berry', 'M0-24Q0-42 16-42', 8],
      ['board', 'M0 6a5 5 0 0 1 10 0a11 11 0 0 1-22 0a17 17 0 0 1 34 0q0 16-14 22', 6],
    ]),
  },
  draw(context, view) {
    const { game, state, ink } = view;
    atHeads(context, view, (snake) => {
      if (!state.movesLeft[snakeOf(game, snake).player]) return;
      context.rotate(timeOf(view) / 2);
      for (let stars = 3; stars--;) {
        context.rotate(2.1);
        ink([
          ['berry', star, 14],
          ['shine', star],
        ]);
      }
    });
    ripple(context, view, { stagger: 'berry' });
  },
  sounds: { stagger: [0, 0, 440, 370, 440, 330, 392, 262] },
});
