import { mines } from '@snake/core/modes';
import type { Picture } from '../../modes/drawing.js';
import { circle, growing, ripple, still, stripes } from './strokes.js';
import { alarm, boom, thud } from './tunes.js';
import { withLook } from './with-look.js';

const spines = 'M-42 0H42M0-42V42M-30-30 30 30M30-30-30 30';
const mine: Picture = [
  ['poison', spines, 11],
  ['poison', circle(30)],
];

export const minesLook = withLook(mines, {
  label: 'Mines',
  rule: 'Come near a mine and it blows up, so get clear.',
  reasons: { mine: 'A mine got you' },
  sprites: {
    mine: growing([...mine, ['board', circle(10)]]),
    'lit-mine': still([...mine, ['poison', circle(36)]]),
    'blast-zone': still([['food', stripes, 6]]),
    fire: growing([
      ['food', 'M4-48Q8-22 24-30C58 10 36 46 0 46S-54 14-28-16Q-22-6-16-8Q-20-34 4-48'],
      ['shine', 'M0-4C26 18 18 36 0 36S-26 18 0-4'],
    ]),
  },
  draw(context, view) {
    const { game, state, colors, at } = view;
    for (const { cell, blastAt = 0 } of state.mines)
      at(cell, () => {
        if (blastAt <= game.tick) return;
        context.fillStyle = colors.board;
        context.font = 'bold 60px sans-serif';
        context.fillText(`${blastAt - game.tick}`, 0, 21);
      });
    ripple(context, view, { plant: 'poison' });
    ripple(context, view, { blast: 'food' }, 300);
  },
  sounds: { plant: thud, light: alarm, blast: boom },
});
