import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '@snake/tooling/pages';
import { afterAll, expect, onTestFinished, test } from 'vitest';

execFileSync(process.execPath, ['build.js']);
const browser = await launchChromium();
afterAll(() => browser.close());

test.each([
  ['index.html', ['index.html', 'snake-game.min.js']],
  ['dist/404.html', ['404.html']],
])('from file://, %s plays itself until a person takes over', async (file, files) => {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const seen: string[] = [];
  page.on('request', (request) => seen.push(request.url().split('/').at(-1)!));
  page.on('console', (message) => message.type() !== 'info' && seen.push(message.text()));
  page.on('pageerror', (error) => seen.push(error.message));
  await page.clock.pauseAt('2030-01-01');
  await page.goto(pathToFileURL(file).href);

  /** Lets time pass, then reads the game. */
  const after = async (ms: number) => {
    await page.clock.runFor(ms);
    return page.locator('snake-game').evaluate(({ game }: any) => ({
      score: game.score,
      status: game.status,
      ...game.snakes[0].head,
    }));
  };
  await expect.poll(async () => (await after(500)).score).toBeGreaterThan(0);

  // The person steers into the foot of the first 4. Left alone, the page plays again.
  await page.getByText('Play', { exact: true }).click();
  expect(await after(1400)).toMatchObject({ status: 'playing', x: 6, y: 11 });
  expect(await after(280)).toMatchObject({ status: 'playing', x: 7, y: 11 });
  await page.keyboard.press('ArrowUp');
  expect(await after(1000)).toMatchObject({ status: 'over', x: 7, y: 10 });

  await expect.poll(async () => (await after(2000)).status).toBe('playing');
  expect(seen).toEqual(files);
});

test('an arrow key takes over on a fresh page, with no click first', async () => {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(pathToFileURL('dist/404.html').href);
  await page.locator('snake-game:focus').waitFor();
  await page.keyboard.press('ArrowDown');
  await page.getByText('Play', { exact: true }).waitFor({ state: 'hidden' });
});

test.each([
  [1366, 620, false],
  [844, 390, true],
  [320, 568, true],
])('at %i by %i it opens with its headline and its whole game', async (width, height, hasTouch) => {
  const page = await browser.newPage({ viewport: { width, height }, hasTouch });
  onTestFinished(() => page.close());
  await page.goto(pathToFileURL('dist/404.html').href);
  await page.locator('snake-game:focus canvas').waitFor();
  const extent = await page.evaluate(() => [scrollY, document.documentElement.scrollHeight]);
  expect(extent).toEqual([0, height]);
  const board = (await page.locator('canvas').boundingBox())!;
  expect(board.width).toBeGreaterThan(230);
});

test('on a phone, with nothing to scroll, a vertical swipe takes over', async () => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const page = await browser.newPage(phone);
  onTestFinished(() => page.close());
  await page.clock.pauseAt('2030-01-01');
  await page.goto(pathToFileURL('dist/404.html').href);
  const element = page.locator('snake-game');
  const status = () => element.evaluate(({ game }: any) => game.status);
  await expect.poll(() => page.clock.runFor(20).then(status)).toBe('playing');

  const { x, y } = (await element.locator('canvas').boundingBox())!;
  const touch = await page.context().newCDPSession(page);
  for (const [type, ...touchPoints] of [
    ['touchStart', { x: x + 50, y: y + 20 }],
    ['touchMove', { x: x + 50, y: y + 60 }],
    ['touchMove', { x: x + 50, y: y + 100 }],
    ['touchEnd'],
  ] as const)
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
  await page.getByText('Play', { exact: true }).waitFor({ state: 'hidden' });
  await page.clock.runFor(300);
  expect(await element.evaluate(({ game }: any) => game.snakes[0].direction)).toBe('down');
});
