import { painted } from './embed.js';

/** Presses some of a game's buttons in turn, each with its frame. */
export async function pressIn(element: Element, names: string[]): Promise<void> {
  for (const name of names) {
    const button = [...(element.shadowRoot?.querySelectorAll('button') ?? [])].findLast(
      (each) => (each.querySelector('strong') ?? each).textContent.trim() === name,
    );
    if (!button) throw new Error(`The game has no button "${name}"`);
    button.click();
    await painted();
  }
}
