// Shared by the tests in happy-dom and those in real browsers.
import { createGame, encodeReplay } from '@snake/core';
import { createGreedy } from '@snake/core/bots';
import '../src/index.js';
import type { SnakeGame } from '../src/index.js';

const eventNames = [
  'before-start',
  'start',
  'pause',
  'resume',
  'eat',
  'level',
  'mode',
  'end',
  'mute',
  'error',
];

/** The events that have reached the document, and the console's warnings, in this test. */
export const log = { events: [] as CustomEvent[], warnings: [] as string[] };

for (const name of eventNames) {
  document.addEventListener(`snake-${name}`, (event) => log.events.push(event as CustomEvent));
}
console.warn = (message: string) => {
  if (!message.startsWith('Lit is in dev mode')) log.warnings.push(message);
};

export const eventTypes = () => log.events.map(({ type }) => type.slice('snake-'.length));
export const details = (name: string) =>
  log.events.filter(({ type }) => type === `snake-${name}`).map(({ detail }) => detail);

/** Every test draws the same numbers, so a tag with no `seed` plays the same games on each run. */
let lastDraw = 1;
Math.random = () => (lastDraw = (lastDraw * 48_271) % 2_147_483_647) / 2_147_483_647;

const page = document.body.appendChild(document.createElement('main'));

/** Replaces the page with this markup, and gives its first game. */
export async function render(markup: string): Promise<SnakeGame> {
  page.innerHTML = markup;
  const games = [...page.querySelectorAll('snake-game')];
  await Promise.all(games.map((game) => game.updateComplete));
  return games[0];
}

export const mount = (attributes = '', content = '') =>
  render(`<snake-game ${attributes}>${content}</snake-game>`);

export function cleanUp(): void {
  page.replaceChildren();
  page.removeAttribute('style');
  document.documentElement.lang = 'en';
  localStorage.clear();
  log.events.length = log.warnings.length = 0;
  lastDraw = 1;
}

export const find = <Found extends HTMLElement>(element: SnakeGame, selector: string) =>
  element.shadowRoot!.querySelector<Found>(selector)!;

/** The words in a part of the shadow tree, or undefined if it is not there. */
export const textOf = (element: SnakeGame, selector: string) =>
  find(element, selector)?.textContent.replace(/\s+/g, ' ').trim();

/** One person, who runs along a corridor through two foods and into the edge on tick 3. */
export const corridor = 'map=">..\n###" length="1" food="2"';

export function stepToEnd(element: SnakeGame): void {
  for (let i = 0; i < 10_000 && !element.game.result; i++) element.step();
}

/** A game of up to 60 ticks, and its replay. */
export function recordGame(ticks = 60) {
  const game = createGame({ cols: 12, rows: 10, seed: 'recorded', tickMs: 20, maxTicks: 60 });
  const bot = createGreedy();
  while (game.tick < ticks && !game.result) {
    const direction = bot(game, 0);
    if (direction) game.turn(direction);
    game.step();
  }
  return { game, replay: encodeReplay(game) };
}
