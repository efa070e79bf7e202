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
  unfoldAll,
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
  ['a finger', true, ['320x568', '390x844', '768x1024', '844x390']],
  ['a mouse', false, ['1024x640', '1440x900']],
])(
  'shows the whole board at once, and never scrolls sideways, for %s',
  async (_, hasTouch, sizes) => {
    const page = await open(home, { hasTouch });
    await unfoldAll(page);
    for (const size of sizes) {
      const [width, height] = size.split('x').map(Number);
      await page.setViewportSize({ width, height });
      // The game fits its board in the frame after a resize.
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
      );
      const board = (await stage(page).locator('canvas').boundingBox())!;
      expect(board.y, size).toBeGreaterThan(0);
      expect(board.y + board.height, size).toBeLessThan(height);
      expect(board.width, size).toBeGreaterThan(250);

      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      const clipped = await page
        .locator('.card:not(.preset)')
        .evaluateAll((cards) => cards.filter((card) => card.scrollWidth > card.clientWidth).length);
      expect(clipped, size).toBe(0);
    }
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
