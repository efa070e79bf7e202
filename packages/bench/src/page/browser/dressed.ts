import type { SnakeView } from '@snake/core';
import { cycleDirection } from '../../core/cycle.js';
import { sleep, TICK_MS } from './driver.js';
import { embed, painted, type Attributes } from './embed.js';
import { grownGame } from './grow.js';

/** Longer than a lost life takes to fade. */
const TICKS = 15;

const svg = (shapes: string) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64">${shapes}</svg>`)}`;

const straightSkin = {
  'head-sprite': svg('<circle cx="32" cy="32" r="30" fill="teal"/><circle cx="44" cy="20" r="6"/>'),
  'body-sprite': svg(
    '<path d="M0 32H64" stroke="teal" stroke-width="40"/><path d="M16 20 40 32 16 44"/>',
  ),
  'tail-sprite': svg('<path d="M0 32 64 12V52" fill="teal"/>'),
};
const bend = svg('<path d="M0 32A32 32 0 0 1 32 64" fill="none" stroke="teal" stroke-width="40"/>');

const dresses: Record<string, Attributes> = {
  skin: { ...straightSkin, 'bend-sprite': bend },
  'skin with no bend': straightSkin,
  'board image': { style: `--snake-board-image: url("${bend}")` },
};

/**
 * Attaches a game in one of the dresses, or else plain, and returns a function that plays it for a
 * spell. In `lost life`, the snake runs into a wall on the first tick.
 */
export async function prepare(spell: { name: string; side: number; length: number }) {
  const { name, side, length } = spell;
  document.body.replaceChildren();
  const element = embed(document.body, 600, dresses[name]);
  const game = grownGame(side, length, length, { lives: 2 });
  const snake = game.snakes[0] as SnakeView;
  const steer = () => cycleDirection(snake.head, side);
  const isLost = name === 'lost life';
  if (isLost) game.edit({ type: 'add-wall', cell: game.neighbor(snake.head, steer()) });
  element.attach(game);
  // The images load, and the board is painted in full.
  await sleep(3 * TICK_MS);
  await painted();

  return async () => {
    for (let tick = 0; tick < TICKS; tick++) {
      game.turn(steer());
      element.present(game.step());
      await sleep(TICK_MS);
    }
    if (snake.lives !== (isLost ? 1 : 2)) throw new Error(`${name}: ${snake.lives} lives are left`);
  };
}
