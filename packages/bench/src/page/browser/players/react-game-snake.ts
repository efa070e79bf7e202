import { createElement } from 'react-16';
import { render } from 'react-dom-16';
import { SnakeGame, type Context } from 'react-game-snake';
import { TICK_MS, type Mount } from '../driver.js';

export const mount: Mount = (box) => {
  let ticks = 0;
  let isAlive = true;
  const game = createElement(SnakeGame, {
    countOfHorizontalFields: 20,
    countOfVerticalFields: 20,
    fieldSize: 20,
    loopTime: TICK_MS,
    colors: { snake: '#080', food: '#c00', field: '#fff' },
    onLoose: () => (isAlive = false),
    onLoopStart(context: Context) {
      // It starts in a corner, where the square would touch the walls.
      if (!ticks++) context.updateSnake({ parts: [10, 9, 8, 7, 6].map((x) => ({ x, y: 10 })) });
    },
  });
  render(game, box);
  return { keyTarget: document, position: () => (isAlive ? `${ticks}` : undefined) };
};
