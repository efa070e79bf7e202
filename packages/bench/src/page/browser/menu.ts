import type { SnakeGame } from '@snake/element';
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

/** Presses some buttons in turn, each with its frame. */
export async function press(names: string[]): Promise<void> {
  for (const name of names) {
    const button = [...(element.shadowRoot?.querySelectorAll('button') ?? [])].findLast(
      (each) => (each.querySelector('strong') ?? each).textContent.trim() === name,
    );
    if (!button) throw new Error(`The menu has no button "${name}"`);
    button.click();
    await painted();
  }
}
