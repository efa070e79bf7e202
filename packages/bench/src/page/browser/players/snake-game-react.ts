import { createElement } from 'react-17';
import { render } from 'react-dom-17';
import exported from 'snake-game-react';
import type { Mount } from '../driver.js';

/** Its board, its tick and its wrapping edges are fixed. */
export const mount: Mount = (box) => {
  render(createElement(exported.default, { color1: '#080', color2: '#c00' }), box);
  return {
    keyTarget: document,
    position: () => (box.querySelector('.game-splash') ? undefined : box.innerHTML),
  };
};
