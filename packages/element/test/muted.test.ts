import { beforeEach, expect, it } from 'vitest';
import { cleanUp, details, find, mount } from './fixture.js';

beforeEach(cleanUp);

const button = (element) => find(element, '[part~=mute-button]');

it('follows the mute button, and tells the page of each press', async () => {
  const element = await mount('sound');
  const heard = [element.muted];
  element.addEventListener('snake-mute', () => heard.push(element.muted));
  button(element).click();
  button(element).click();
  expect(heard).toEqual([false, true, false]);
  expect(details('mute')).toEqual([{ muted: true }, { muted: false }]);
});

it.each([
  [true, true],
  ['', true],
  ['muted', true],
  [false, false],
  ['false', false],
  [null, false],
  [undefined, false],
])('takes %j from the page as %s, with no event', async (value, muted) => {
  const element = await mount(muted ? 'sound' : 'sound muted');
  expect(element.muted).toBe(!muted);
  element.muted = value;
  expect(element.muted).toBe(muted);
  await element.updateComplete;
  expect([button(element).getAttribute('aria-pressed'), details('mute')]).toEqual([`${muted}`, []]);
});

it("keeps the player's choice through other settings and new games", async () => {
  const element = await mount('sound muted');
  button(element).click();
  element.theme = 'dark';
  element.reset();
  await element.updateComplete;
  expect(element.muted).toBe(false);
});

it.each([
  ['["eat.mp3"]', 'a JSON object'],
  ['{"eat":[440]}', 'a URL for eat'],
])('says what is wrong with sounds=%s', async (text, why) => {
  await mount(`sounds='${text}'`);
  await expect
    .poll(() => details('error'))
    .toEqual([{ attribute: 'sounds', value: text, message: expect.stringContaining(why) }]);
});
