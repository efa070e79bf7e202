import { restoreGame } from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import { launchChromium, serveFolder } from '@snake/tooling/pages';
import { build } from 'vite';
import { afterAll, expect, onTestFinished, test } from 'vitest';

const keys = { up: 'w', left: 'a', down: 's', right: 'd' };

// Under vitest this builds for development, where Vue warns of a misused tag.
await build({ logLevel: 'error' });
const [site, browser] = await Promise.all([serveFolder('dist'), launchChromium()]);
afterAll(() => Promise.all([site.close(), browser.close()]));

/** Opens the page with its clock stopped. The test fails if the page warns or throws. */
async function open() {
  const page = await browser.newPage();
  const messages: string[] = [];
  page.on('console', (message) => message.type() !== 'info' && messages.push(message.text()));
  page.on('pageerror', (error) => messages.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(messages.filter((text) => !text.startsWith('Lit is in dev mode'))).toEqual([]);
  });
  await page.clock.pauseAt('2030-01-01');
  await page.goto(site.url);

  const element = page.locator('snake-game');
  const current = async () => restoreGame(await element.evaluate((it: any) => it.snapshot()));
  const bar = () => page.getByRole('progressbar').evaluate((bar: any) => bar.position);
  const stage = (name: string) => page.getByRole('navigation').getByRole('button', { name });

  async function clearStage() {
    await element.evaluate((it) => it.setAttribute('seed', 'maze'));
    await element.focus();
    await page.keyboard.press('Space');
    const bot = createSurvivor();
    let game;
    while (!(game = await current()).result) {
      await page.keyboard.press(keys[bot(game, 0) ?? 'up']);
      await page.clock.fastForward(game.tickMs);
      // Each tick may bring a render, which must leave the game alone.
      expect((await current()).tick).toBeGreaterThanOrEqual(game.tick);
    }
    expect(game.status).toBe('won');
    return `${(game.elapsedMs / 1000).toFixed(1)} s`;
  }
  return { page, current, bar, stage, clearStage };
}

test('clearing a stage opens the next, and the settings reach the game', async () => {
  const { page, current, bar, stage, clearStage } = await open();
  await page.getByLabel('Speed').selectOption('slow');
  expect((await current()).options).toMatchObject({ maze: 'box', tickMs: 200 });
  expect(await stage('Corners').innerText()).toContain('Locked');

  const time = await clearStage();
  expect(await bar()).toBe(1);
  expect(await stage('Yard').innerText()).toContain(time);

  await page.getByRole('button', { name: 'On to Corners' }).click();
  expect([await stage('Corners').getAttribute('aria-current'), await bar()]).toEqual(['true', 0]);
  await page.keyboard.press('Space');
  expect(await current()).toMatchObject({ status: 'playing', options: { maze: 'corners' } });

  await stage('Yard').click();
  expect(await current()).toMatchObject({ status: 'ready', options: { maze: 'box' } });
});

test('a new speed empties the bar, and a reload keeps times, stage and settings', async () => {
  const { page, current, bar, stage, clearStage } = await open();
  const time = await clearStage();
  await page.getByLabel('Speed').selectOption('slow');
  expect([(await current()).status, await bar()]).toEqual(['ready', 0]);

  await stage('Corners').click();
  await page.reload();
  expect(await stage('Yard').innerText()).toContain(time);
  expect((await current()).options).toMatchObject({ maze: 'corners', tickMs: 200 });
});

test('an arrow key steers on a fresh page', async () => {
  const { page, current } = await open();
  await page.locator('snake-game:focus').waitFor();
  await page.keyboard.press('ArrowUp');
  expect((await current()).status).toBe('playing');
});

test.each(['{', 'null', '{"times":[1],"index":9}'])('it starts afresh from %s', async (saved) => {
  const { page, stage } = await open();
  await page.evaluate((text) => localStorage.setItem('maze-run', text), saved);
  await page.reload();
  expect(await stage('Corners').innerText()).toContain('Locked');
});
