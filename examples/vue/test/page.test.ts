import { restoreGame } from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import { launchChromium, serveFolder } from '@snake/tooling/pages';
import type { BrowserContext } from 'playwright-core';
import { build } from 'vite';
import { afterAll, expect, onTestFinished, test } from 'vitest';

const keys = { up: 'w', left: 'a', down: 's', right: 'd' };

// Under vitest this builds for development, where Vue warns of a misused tag.
await build({ logLevel: 'error' });
const [site, browser] = await Promise.all([serveFolder('dist'), launchChromium()]);
afterAll(() => Promise.all([site.close(), browser.close()]));

/** Opens a tab with its clock stopped. The test fails if the page warns or throws. */
async function open(profile?: BrowserContext) {
  const context = profile ?? (await browser.newContext());
  if (!profile) await context.clock.pauseAt('2030-01-01');
  const page = await context.newPage();
  const messages: string[] = [];
  page.on('console', (message) => message.type() !== 'info' && messages.push(message.text()));
  page.on('pageerror', (error) => messages.push(error.message));
  onTestFinished(async () => {
    await context.close();
    expect(messages.filter((text) => !text.startsWith('Lit is in dev mode'))).toEqual([]);
  });
  await page.goto(site.url);

  const element = page.locator('snake-game');
  const current = async () => restoreGame(await element.evaluate((it: any) => it.snapshot()));
  const times = () => page.getByRole('definition').allInnerTexts();

  async function reloadWith(key: string, text: string) {
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
    await page.reload();
  }

  async function clearStage() {
    await element.evaluate((it) => it.setAttribute('seed', 'maze'));
    await element.focus();
    await page.keyboard.press('Space');
    const bot = createSurvivor();
    let game;
    while (!(game = await current()).result) {
      await page.keyboard.press(keys[bot(game, 0) ?? 'up']);
      await page.clock.fastForward(game.tickMs);
    }
    expect(game.status).toBe('won');
    const card = await element
      .locator('[part=overlay]')
      .getByText(/00:\d\d/)
      .first()
      .textContent();
    return `${Number(/00:(\d\d(\.\d)?)/.exec(card!)![1]).toFixed(1)} s`;
  }
  return { context, page, current, times, reloadWith, clearStage };
}

test('a win leads to the next stage, and a reload keeps that, its time and the settings', async () => {
  const { page, current, times, clearStage } = await open();
  await page.getByLabel('Speed').selectOption('slow');
  expect((await current()).options).toMatchObject({ maze: 'box', tickMs: 200 });

  const time = await clearStage();
  expect(await times()).toEqual([time, '–', '–', '–', '–']);
  await page.clock.fastForward(2000);
  await page.getByRole('button', { name: 'Next stage' }).click();
  expect(await current()).toMatchObject({ status: 'ready', options: { maze: 'corners' } });

  await page.reload();
  expect((await times())[0]).toBe(time);
  expect((await current()).options).toMatchObject({ maze: 'corners', tickMs: 200 });
});

test("an older tab shows another's win, and erases nothing by a change of its own", async () => {
  const older = await open();
  const newer = await open(older.context);
  await newer.page.getByLabel('Speed').selectOption('fast');
  const time = await newer.clearStage();
  await expect.poll(async () => (await older.times())[0]).toBe(time);
  await older.page.getByLabel('Theme').selectOption('lcd');

  for (const { page, current, times } of [newer, older]) {
    await page.reload();
    expect((await times())[0]).toBe(time);
    expect((await current()).options).toMatchObject({ maze: 'corners', tickMs: 80 });
    expect(await page.getByLabel('Theme').inputValue()).toBe('lcd');
  }
});

test('what release 0.1 stored opens whole, and only once', async () => {
  const { page, current, times, reloadWith } = await open();
  await reloadWith('maze-run', '{"times":[4.25,11],"index":2,"theme":"lcd","speed":"slow"}');
  expect(await times()).toEqual(['4.3 s', '11.0 s', '–', '–', '–']);
  expect((await current()).options).toMatchObject({ maze: 'cross', tickMs: 200 });
  expect(await page.getByLabel('Theme').inputValue()).toBe('lcd');

  await page.getByLabel('Theme').selectOption('dark');
  await page.reload();
  expect(await page.getByLabel('Theme').inputValue()).toBe('dark');

  // A tab of that release was still open, and has written what it knew.
  await reloadWith('maze-run', '{"times":[9],"index":0,"theme":"lcd","speed":"slow"}');
  expect(await times()).toEqual(['4.3 s', '11.0 s', '–', '–', '–']);
  expect((await current()).options.maze).toBe('cross');
});

test("a best time is rounded up, as on the game's card", async () => {
  const { times, reloadWith } = await open();
  await reloadWith('maze-run', '{"times":[4.125,4.2,0.7]}');
  expect(await times()).toEqual(['4.2 s', '4.2 s', '0.7 s', '–', '–']);
});

test('an arrow key steers on a fresh page', async () => {
  const { page, current } = await open();
  await page.locator('snake-game:focus').waitFor();
  await page.keyboard.press('ArrowUp');
  expect((await current()).status).toBe('playing');
});

test('it starts afresh from junk', async () => {
  const { current, times, reloadWith } = await open();
  for (const [key, text] of [
    ['maze-run', '{'],
    ['maze-run', 'null'],
    ['maze-run', '{"times":["x"],"theme":7}'],
    ['maze-run:speed', 'warp'],
    ['maze-run:time:Yard', 'soon'],
  ]) {
    await reloadWith(key, text);
    expect(await times()).toEqual(Array(5).fill('–'));
    expect((await current()).options).toMatchObject({ maze: 'box', tickMs: 125 });
  }
});
