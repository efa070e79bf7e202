import { expect, it } from 'vitest';
import {
  attributesOf,
  button,
  crash,
  defaults,
  expectGame,
  home,
  open,
  phone,
  stage,
} from './visitor.js';

it('opens on the default tag, which the keyboard plays with no click first', async () => {
  const page = await open();
  expect(await attributesOf(page)).toEqual(defaults);
  await crash(page);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

it('loads nothing from outside its own folder', async () => {
  const page = await open();
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.reload({ waitUntil: 'networkidle' });
  expect(requests.length).toBeGreaterThan(2);
  expect(requests.filter((url) => !url.startsWith(home))).toEqual([]);
});

it.each([
  [320, 568],
  [390, 844],
  [768, 1024],
  [844, 390],
  [1024, 640],
  [1440, 900],
])(
  'shows the whole board at once, and never scrolls sideways, at %i by %i',
  async (width, height) => {
    const page = await open(home, { viewport: { width, height }, hasTouch: width < 1000 });
    const board = (await stage(page).locator('canvas').boundingBox())!;
    expect(board.y + board.height).toBeLessThan(height);
    expect(board.width).toBeGreaterThan(250);

    for (const summary of await page.locator('summary').all()) await summary.click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    const clipped = await page
      .locator('.card:not(.preset)')
      .evaluateAll((cards) => cards.filter((card) => card.scrollWidth > card.clientWidth).length);
    expect(clipped).toBe(0);
  },
);

it('leads a phone back to the game, where a tap starts it', async () => {
  const page = await open(home, phone);
  await page.getByRole('link', { name: 'Embed' }).tap();
  await button(page, 'Back to the game').tap();
  await button(page, 'Back to the game').waitFor({ state: 'hidden' });
  await stage(page).locator('.overlay').getByRole('button').tap();
  await expectGame(page, (game) => game.tick).toBeGreaterThan(0);
});
