import { distance } from '@snake/core/mode-kit';
import { flip } from '@snake/core/modes';
import type { Picture } from '../../modes/drawing.js';
import { ripple } from './strokes.js';
import { fall } from './tunes.js';
import { withLook } from './with-look.js';

/** The head that sleeps in a tail. */
const sleeper: Picture = [
  ['pupil', 'M-19 0h.1M19 0h.1', 42],
  ['eye', 'M-19 0h.1M19 0h.1', 34],
  ['pupil', 'M-28-1q9 10 18 0M10-1q9 10 18 0', 6],
  ['portal', 'M34-78H62L34-48H62', 10],
];

export const flipLook = withLook(flip, {
  label: 'Flip',
  rule: 'Each bite swaps your head and tail.',
  draw(context, view) {
    const { game, progress, at, ink } = view;
    for (const { alive, tail, previousTail } of game.snakes) {
      if (!alive) continue;
      const from = distance(tail, previousTail) > 1 ? tail : previousTail;
      const glide = (key: 'x' | 'y') => from[key] + (tail[key] - from[key]) * progress;
      at({ x: glide('x'), y: glide('y') }, () => ink(sleeper));
    }
    ripple(context, view, { flip: 'body' });
  },
  sounds: { flip: fall },
});
