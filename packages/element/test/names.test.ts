import { createGame } from '@snake/core';
import { afterEach, expect, it } from 'vitest';
import type { SnakeGame } from '../src/index.js';
import { cleanUp, corridor, details, log, mount, stepToEnd, textOf } from './fixture.js';

afterEach(cleanUp);

const namesIn = (element: SnakeGame) =>
  [...element.shadowRoot!.querySelectorAll('[part~=score-reading] [part=label]')].map(
    ({ textContent }) => textContent,
  );

/** Player 1 runs into the edge first. */
const duel = 'food="0" length="1" map="....>. ...... >....."';

it.each([
  ['players="2" names="Ada, Lin"', 'Ada|Lin'],
  ['players="2" names=" Ada，林 "', 'Ada|林'],
  [`players="2" names='["Smith, Ada", "<b>Lin"]'`, 'Smith, Ada|<b>Lin'],
  ['players="2" names="[ABC] Ada, [ABC]"', '[ABC] Ada|[ABC]'],
  ['players="2" names=", Lin, Sam"', 'Player 1|Lin'],
  [`opponents names='[null, "Rex"]'`, 'You|Rex'],
  ['names="Ada"', 'Ada'],
  ['opponents', 'You|Bot'],
  ['players="2" opponents="2"', 'Player 1|Player 2|Bot 1|Bot 2'],
])('%s calls the players %s', async (attributes, names) => {
  expect([namesIn(await mount(attributes)).join('|'), log.warnings]).toEqual([names, []]);
});

it.each([`["Ada",`, `["Ada", {}]`])('refuses %s', async (names) => {
  expect(namesIn(await mount(`players="2" names='${names}'`))).toEqual(['Player 1', 'Player 2']);
  expect(log.warnings).toEqual([expect.stringContaining('names=')]);
});

it('follows the property in mid-game, and keeps the game', async () => {
  const element = await mount('players="2"');
  element.step();
  element.names = ['$& {n}', 'Lin'];
  await element.updateComplete;
  expect([namesIn(element), element.game.tick]).toEqual([['$& {n}', 'Lin'], 1]);
});

it.each([
  ['', 'Bot wins! The last survivor You hit the edge'],
  ['names="Ada, Rex"', 'Rex wins! The last survivor Ada hit the edge'],
])('with %j tells a game and its replay as: %s', async (names, story) => {
  const element = await mount(`${duel} opponents ${names}`);
  stepToEnd(element);
  expect(textOf(element, '.panel')).toContain(story);
  const watched = await mount(`replay="${details('end')[0].replay}" ${names}`);
  stepToEnd(watched);
  expect(textOf(watched, '.panel')).toContain(story);
});

it('names a lone winner, in the language of the page', async () => {
  const element = await mount(`${corridor} target-score="1" names="Ada" lang="tr"`);
  stepToEnd(element);
  expect(textOf(element, '.title')).toBe('Ada kazandı!');
});

it("fills in an attached game's names, and takes no stranger for a bot", async () => {
  const element = await mount('names="Ada, Lin"');
  element.attach(createGame({ players: 3 }), { names: [undefined, 'Sam'] });
  await element.updateComplete;
  expect(namesIn(element)).toEqual(['Ada', 'Sam', 'Player 3']);
});
