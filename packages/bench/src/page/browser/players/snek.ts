import Snek from '@jpd.nz/snek';
import type { Mount } from '../driver.js';

interface Game {
  readonly canvas: HTMLCanvasElement;
  readonly gameEnabled: boolean;
  readonly snake: { readonly pos: object };
  init(): void;
}

// Its declarations point at plain JavaScript.
const Untyped = Snek as new (options: { gameElement: HTMLElement }) => Game;

export const mount: Mount = (gameElement) => {
  const game = new Untyped({ gameElement });
  game.init();
  game.canvas.focus();
  return {
    keyTarget: game.canvas,
    position: () => (game.gameEnabled ? JSON.stringify(game.snake.pos) : undefined),
  };
};
