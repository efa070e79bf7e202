import { distance } from '@snake/core/mode-kit';
import { magnet } from '@snake/core/modes';
import type { Picture } from '../../modes/drawing.js';
import { atHeads, link } from './strokes.js';
import { withLook } from './with-look.js';

/** The mode's three moves, and half of one more while things glide. */
const REACH = 3.5;

const horseshoe: Picture = [
  ['food', 'M104-42H84a42 42 0 0 0 0 84H104V20H84a20 20 0 0 1 0-40H104Z'],
  ['poison', 'M108-42h16v22h-16ZM108 42h16V20h-16Z'],
];

export const magnetLook = withLook(magnet, {
  label: 'Magnet',
  rule: 'Food slides towards you when you are near.',
  draw(context, view) {
    const { game, food, heads, colors, ink } = view;
    for (const { x, y, angle } of heads) {
      const poles = { x: x + Math.cos(angle), y: y + Math.sin(angle) };
      for (const each of food)
        if (distance(poles, each) < REACH) link(context, colors.berry, poles, each);
    }
    atHeads(context, view, (snake) => game.snakes[snake]?.alive && ink(horseshoe));
  },
  sounds: { pull: [330] },
});
