import type { SnakeGame } from '@snake/element';

export type Attributes = Record<string, string | number>;

/** Waits until what was done so far has been laid out, painted and handed to the compositor. */
export const painted = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Adds a game whose board is `side` CSS pixels wide, inside its border. */
export function embed(parent: Element, side: number, attributes: Attributes = {}): SnakeGame {
  const element = document.createElement('snake-game');
  for (const [name, value] of Object.entries({ seed: 'bench', ...attributes })) {
    element.setAttribute(name, value);
  }
  element.style.width = `${side + 24}px`;
  return parent.appendChild(element);
}
