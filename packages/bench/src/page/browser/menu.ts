import type { SnakeGame } from '@snake/element';
import { pressIn } from './buttons.js';
import { embed, painted } from './embed.js';

let element: SnakeGame;

export async function open(side: number): Promise<void> {
  document.body.replaceChildren();
  element = embed(document.body, 600, {
    menu: '',
    storage: 'none',
    'grid-size': side,
    food: side > 100 ? 1000 : 1,
  });
  await painted();
}

export const press = (names: string[]): Promise<void> => pressIn(element, names);
