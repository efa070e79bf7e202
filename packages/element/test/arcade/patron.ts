// What a visitor to the arcade does, in happy-dom and in real browsers.
import type { Bot } from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import '../../src/arcade/index.js';
import type { SnakeGame } from '../../src/index.js';

export * from '../fixture.js';

/** The button with this name, for a screen reader or on its face. */
export const buttonOf = (element: SnakeGame, name: string) =>
  [...element.shadowRoot!.querySelectorAll('button')].find(
    (button) => (button.getAttribute('aria-label') ?? button.textContent.trim()) === name,
  )!;

export async function choose(element: SnakeGame, ...names: string[]): Promise<void> {
  for (const name of names) {
    buttonOf(element, name).click();
    await element.updateComplete;
  }
}

export const modesOf = ({ game }: SnakeGame) => game.options.modes?.map(({ name }) => name) ?? [];

const survivor: Bot = createSurvivor();

/** Plays as a person would until `foods` are eaten, and then crashes. `wait` lets a tick's time pass. */
export async function playFor(element: SnakeGame, foods: number, wait: (ms: number) => unknown) {
  element.restart();
  for (let i = 0; i < 20_000 && !element.game.result; i++) {
    const { game } = element;
    const direction = game.snakes[0].eaten < foods ? survivor(game, 0) : undefined;
    if (direction) element.turn(direction);
    await wait(game.tickMs);
  }
  await element.updateComplete;
  return element.game;
}
