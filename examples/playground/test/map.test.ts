import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { button, expectGame, linkFor, open, phone, stage, type } from './visitor.js';

const board = (page: Page) => page.getByRole('application', { name: 'Map' });
const openBoard = async (options = {}) => open(await linkFor({ 'grid-size': '8x5' }), options);
const pick = (page: Page, tool: string) => page.getByRole('radio', { name: tool }).click();

const expectMap = (page: Page, picture: string) =>
  expect.poll(() => stage(page).getAttribute('map')).toBe(picture.trim().replaceAll(' ', ''));

async function pointAt(page: Page, x: number, y: number) {
  await board(page).scrollIntoViewIfNeeded();
  const box = (await board(page).boundingBox())!;
  return { x: box.x + ((x + 0.5) * box.width) / 8, y: box.y + ((y + 0.5) * box.height) / 5 };
}

/** Presses on the first cell, and jumps from each to the next. */
async function drag(page: Page, ...cells: [number, number][]) {
  for (const [index, cell] of cells.entries()) {
    const { x, y } = await pointAt(page, ...cell);
    await page.mouse.move(x, y);
    if (!index) await page.mouse.down();
  }
  await page.mouse.up();
}

it('draws walls without gaps, round a head, and up to the edge when the mouse leaves', async () => {
  const page = await openBoard();
  await drag(page, [4, 0], [4, 4], [8, 4]);
  await expectMap(
    page,
    `....#...
     ....#...
     ....>...
     ....#...
     ....####`,
  );
  await expectGame(page, (game) => game.cellAt(7, 4)).toBe('wall');
  const opacity = (overlay: Element) => getComputedStyle(overlay).opacity;
  await expect.poll(() => stage(page).locator('[part=overlay]').evaluate(opacity)).toBe('0');

  await drag(page, [4, 4], [6, 4]);
  await expectGame(page, (game) =>
    [game.cellAt(6, 4), game.cellAt(7, 4)].map((cell) => cell === 'wall'),
  ).toEqual([false, true]);
});

it('draws with a finger, and the page stays still', async () => {
  const page = await openBoard(phone);
  const touch = await page.context().newCDPSession(page);
  const [from, to] = [await pointAt(page, 0, 4), await pointAt(page, 0, 0)];
  const scrolled = await page.evaluate(() => scrollY);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expectMap(
    page,
    `#.......
     #.......
     #...>...
     #.......
     #.......`,
  );
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
});

it('draws with the keys, says where it is, and lets Tab leave', async () => {
  const page = await openBoard();
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await board(page).focus();
  await page.keyboard.down('Space');
  await press('ArrowRight', 'ArrowRight');
  await page.keyboard.up('Space');
  await press('ArrowRight', 'ArrowDown', 'Enter');
  await page.getByText('Column 4, row 2: wall').waitFor({ state: 'attached' });

  await press('Shift+Tab', 'Shift+Tab', 'ArrowRight', 'ArrowRight', 'Tab', 'Tab');
  await press('ArrowRight', 'Space', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Space');
  await expectMap(
    page,
    `###.....
     ...#1...
     ....>...
     ........
     ....1...`,
  );
});

it('places heads, turns them, and stops at four', async () => {
  const page = await openBoard();
  await pick(page, 'head');
  for (const x of [1, 1, 6, 7]) await drag(page, [x, 1]);
  await drag(page, [2, 4]);
  await page.getByText('A map holds 4 heads').waitFor();
  await expectMap(
    page,
    `........
     .v....>>
     ....>...
     ........
     ........`,
  );
});

it('adds and removes portals only in pairs', async () => {
  const page = await openBoard();
  await pick(page, 'portal');
  await drag(page, [0, 0]);
  await page.getByText('Now pick the other end').waitFor();
  expect(await stage(page).getAttribute('map')).toBe(null);
  for (const x of [7, 1, 2]) await drag(page, [x, 0]);
  await expectGame(page, (game) => game.portals.length).toBe(2);

  await pick(page, 'erase');
  await drag(page, [2, 0]);
  await expectGame(page, (game) => game.options.map.split('\n')[0]).toBe('1......1');

  await page.getByLabel('Columns').fill('7');
  await page.keyboard.press('Enter');
  await expectGame(page, (game) => game.options.map.split('\n')[0]).toBe('.......');
});

it('says when the game refuses a map, and undoes strokes, typing and Reset', async () => {
  const page = await openBoard();
  await drag(page, [5, 2]);
  await page.locator('#map-error').getByText('faces a wall').waitFor();
  const drawn = await stage(page).getAttribute('map');

  await type(page, 'map', '  ..>.\n  #...');
  await expectGame(page, (game) => [game.cols, game.rows]).toEqual([4, 2]);
  await button(page, 'Reset').click();
  await expectGame(page, (game) => game.cols).toBe(24);

  for (const map of ['  ..>.\n  #...', drawn, null]) {
    await button(page, 'Undo').click();
    expect(await stage(page).getAttribute('map')).toBe(map);
  }
});

it('offers samples that the game takes', async () => {
  const page = await open();
  const samples = await page.getByRole('group', { name: 'Start from' }).getByRole('button').all();
  expect(samples.length).toBeGreaterThan(1);
  for (const sample of samples) {
    await sample.click();
    const map = await stage(page).getAttribute('map');
    await expectGame(page, (game) => game.options.map ?? null).toBe(map);
  }
});

it('leaves a very large map to the text field', async () => {
  const map = Array(101).fill('.'.repeat(101)).join('\n');
  const page = await open(await linkFor({ map }));
  await page.getByText('edited as text').waitFor();
  await expectGame(page, (game) => game.cols).toBe(101);
});
