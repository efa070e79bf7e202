// What a visitor to the arcade does, in happy-dom and in real browsers.
import type { Bot } from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import '../../src/arcade/index.js';
import type { SnakeGame } from '../../src/index.js';

export * from '../fixture.js';

/** What a button is called, without the value or the rule that may follow. */
export const nameOf = (button: Element) =>
  button.getAttribute('aria-label') ??
  (button.querySelector('strong') ?? button).textContent.trim();

/** The button with this name. An option comes before a tab of the same name. */
export const buttonOf = (element: SnakeGame, name: string) =>
  [...element.shadowRoot!.querySelectorAll('button')].findLast((each) => nameOf(each) === name)!;

/** Presses some buttons in turn. For one that is not on show, it opens the menu first. */
export async function choose(element: SnakeGame, ...names: string[]): Promise<void> {
  for (const name of names) {
    if (!buttonOf(element, name) && name !== 'Menu') await choose(element, 'Menu');
    buttonOf(element, name).click();
    await element.updateComplete;
  }
}

/** Opens the daily challenge's section, turns it on or off, and closes the menu. */
export const toggleDaily = (element: SnakeGame) =>
  choose(element, 'Daily challenge', 'Daily challenge', 'Done');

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
