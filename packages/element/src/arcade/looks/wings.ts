import { directions } from '@snake/core';
import { isSame, looseFood } from '@snake/core/mode-kit';
import { wings } from '@snake/core/modes';
import type { Picture } from '../../modes/drawing.js';
import { timeOf } from './strokes.js';
import { withLook } from './with-look.js';

const feathers = 'M0 0Q10-44 58-44Q58-24 42-20Q46-2 26-2Q20 12 0 0';
const wing: Picture = [
  ['portal', feathers, 12],
  ['eye', feathers],
];

/** Points up and to the right, over the next two cells of a flight. */
const course: Picture = [['portal', 'M76-100H100V-76M182-200H200V-182', 11]];

export const wingsLook = withLook(wings, {
  label: 'Wings',
  rule: 'Food flies as fast as you, so cut it off.',
  draw(context, view) {
    const { game, state, food, at, ink } = view;
    const loose = looseFood(game);
    const flap = Math.sin((timeOf(view) * Math.PI) / 2) / 4;
    game.food.forEach((each, index) => {
      if (!loose.includes(each)) return;
      const way = state.flights.find((flight) => isSame(flight, each))?.way;
      if (way)
        at(food[index] ?? each, () => {
          context.rotate((directions.indexOf(way) * Math.PI) / 2);
          ink(course);
        });
      for (const side of [1, -1])
        at(food[index] ?? each, () => {
          context.scale(side, 1);
          context.translate(32, 0);
          context.rotate(flap);
          ink(wing);
        });
    });
  },
});
