import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { button, expectGame, linkFor, open, phone, stage, type } from './visitor.js';

const board = (page: Page) => page.getByRole('application', { name: 'Map' });
const openBoard = async (options = {}) => open(await linkFor({ 'grid-size': '8x5' }), options);
const pick = (page: Page, tool: string) => page.getByRole('radio', { name: tool }).click();
const textOf = (page: Page) => page.locator('textarea[name=map]').inputValue();
const expectWalls = (page: Page, count: number) =>
  expect.poll(async () => (await textOf(page)).split('#').length - 1).toBe(count);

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

  await press('Shift+Tab', 'Shift+Tab', 'Shift+Tab');
  await press('ArrowRight', 'ArrowRight', 'ArrowRight', 'Tab', 'Tab', 'Tab');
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

it('moves the start with the head tool, and turns it', async () => {
  const page = await openBoard();
  await pick(page, 'head');
  for (const x of [2, 2]) await drag(page, [x, 2]);
  await expectGame(page, ({ snakes }) =>
    snakes.map(({ head, direction }) => [head.x, head.y, direction]),
  ).toEqual([[2, 2, 'down']]);
});

it('adds players, turns them, and stops at four', async () => {
  const page = await openBoard();
  await pick(page, 'player');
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

it('adds and removes portals only in pairs, and never over a head or under one', async () => {
  const page = await openBoard();
  await pick(page, 'portal');
  await drag(page, [0, 0]);
  await page.getByText('Now pick the other end').waitFor();
  expect(await stage(page).getAttribute('map')).toBe(null);
  for (const x of [7, 1, 2]) await drag(page, [x, 0]);
  await expectGame(page, (game) => game.portals.length).toBe(2);

  const drawn = await textOf(page);
  await drag(page, [4, 2]);
  await page.getByText('That cell holds a head').waitFor();
  await pick(page, 'head');
  await drag(page, [0, 0]);
  await page.getByText('That cell holds a portal').waitFor();
  expect(await textOf(page)).toBe(drawn);

  await pick(page, 'erase');
  await drag(page, [2, 0]);
  await expectGame(page, (game) => game.options.map.split('\n')[0]).toBe('1......1');

  await page.getByLabel('Columns').fill('7');
  await page.keyboard.press('Enter');
  await expectGame(page, (game) => game.options.map.split('\n')[0]).toBe('.......');
});

it('marks a wall before a head, keeps the walls, and undoes strokes, typing and Reset', async () => {
  const page = await openBoard();
  await drag(page, [5, 2]);
  await page.locator('#map-error').getByText('the game here picks its own start').waitFor();
  expect(await page.locator('.mark').getAttribute('transform')).toBe('translate(5.5 2.5)');
  await expectGame(page, (game) => game.cellAt(5, 2)).toBe('wall');
  await page.getByText('the game puts them there').waitFor();
  const { x, y } = await stage(page).evaluate(({ game }: any) => game.snakes[0].head);
  const faintHead = await page.locator('.added .head').getAttribute('transform');
  expect(faintHead).toContain(`translate(${x + 0.5} ${y + 0.5})`);
  await page.locator('#embed').getByText('would ignore map').waitFor();
  const drawn = await textOf(page);

  await type(page, 'map', '  ..>.\n  #...');
  await expectGame(page, (game) => [game.cols, game.rows]).toEqual([4, 2]);
  await button(page, 'Reset').click();
  await expectGame(page, (game) => game.cols).toBe(24);

  for (const map of ['  ..>.\n  #...', drawn, '']) {
    await button(page, 'Undo').click();
    expect(await textOf(page)).toBe(map);
  }
});

it('marks a head that faces the edge, unless the edges join', async () => {
  const map = '........\n.......>\n........\n........\n........';
  const page = await open(await linkFor({ map, lives: '3' }));
  await page.locator('#map-error').getByText('crash on its first move').waitFor();
  expect(await page.locator('.mark').getAttribute('transform')).toBe('translate(7.5 1.5)');
  await page.goto(await linkFor({ map, wrap: '' }));
  await page.locator('.mark').waitFor({ state: 'detached' });
});

it("shows a maze's walls and a rival's head, which stay out of the map", async () => {
  const page = await open(await linkFor({ 'grid-size': '8x5', maze: 'box', opponents: '1' }));
  const walls = await stage(page).evaluate(
    ({ game }: any) =>
      [...Array(40).keys()].filter((at) => game.cellAt(at % 8, Math.floor(at / 8)) === 'wall')
        .length,
  );
  expect(walls).toBeGreaterThan(10);
  expect((await page.locator('.added .walls').getAttribute('d'))!.match(/M/g)).toHaveLength(walls);
  expect(await page.locator('.added .head').count()).toBe(1);
  await drag(page, [0, 0]);
  await expectWalls(page, 1);
});

it('offers a map again once its history entry has gone', async () => {
  const page = await openBoard();
  await page.goto(await linkFor({ 'grid-size': '8x5', theme: 'lcd' }));
  await stage(page).and(page.locator('[theme=lcd]')).waitFor();
  await drag(page, [0, 0], [2, 0]);
  await page.goBack();
  await button(page, 'Reset').click();
  await page.getByLabel('Your map 1').click();
  await expectWalls(page, 3);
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

it('keeps the last stroke through a reload at once, and undoes and redoes one at a time', async () => {
  const page = await openBoard();
  // With the clock stopped, the address never catches up.
  await page.clock.pauseAt('2030-01-01');
  for (const x of [0, 1, 2]) await drag(page, [x, 0]);
  await page.reload();
  await expectWalls(page, 3);
  await button(page, 'Undo').click();
  await expectWalls(page, 2);
  await page.keyboard.press('Control+z');
  await expectWalls(page, 1);

  await page.reload();
  await button(page, 'Redo').click();
  await expectWalls(page, 2);
  await page.keyboard.press('Control+Shift+Z');
  await expectWalls(page, 3);
});

it('never undoes a shared map', async () => {
  const map = '#.......\n........\n....>...\n........\n.......#';
  const page = await open(await linkFor({ map }));
  await drag(page, [1, 0]);
  await expectWalls(page, 3);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Control+z');
  await expectMap(page, map);
  expect(await button(page, 'Undo').isDisabled()).toBe(true);
});

it("keeps a map that was drawn after the header's link, through Back", async () => {
  const page = await openBoard(phone);
  await page.getByRole('link', { name: 'Map' }).tap();
  await drag(page, [0, 0], [2, 0]);
  await page.goBack();
  await page.getByRole('heading', { level: 1 }).waitFor();
  await expectWalls(page, 3);
  await page.reload();
  await expectWalls(page, 3);
});

it('keeps a map in the address alone where storage is denied', async () => {
  const page = await openBoard();
  await page.addInitScript(() =>
    Object.defineProperty(window, 'sessionStorage', { get: () => JSON.parse('denied') }),
  );
  await page.reload();
  const before = page.url();
  await drag(page, [0, 0], [2, 0]);
  await expect.poll(() => page.url()).not.toBe(before);
  await page.reload();
  await expectWalls(page, 3);
});
