import { createElement } from 'react-18';
import { createRoot } from 'react-dom-18/client';
import { Snake } from 'react-snake-lib';
import { TICK_MS, type Mount } from '../driver.js';
import { painted } from '../embed.js';

export const mount: Mount = async (box) => {
  let isAlive = true;
  createRoot(box).render(
    createElement(Snake, {
      size: 20,
      width: '400px',
      height: '400px',
      snakeSpeed: TICK_MS,
      noWall: true,
      onGameOver: () => (isAlive = false),
    }),
  );
  // Its start button gives way to the cells.
  while (!box.querySelector('.snakeBoardCell')) {
    box.querySelector<HTMLElement>('.snakeBoard > div')?.click();
    await painted();
  }
  return { keyTarget: document, position: () => (isAlive ? box.innerHTML : undefined) };
};
