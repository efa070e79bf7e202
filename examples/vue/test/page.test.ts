import { restoreGame } from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import { launchChromium, serveFolder } from '@snake/tooling/pages';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';

const keys = { up: 'w', left: 'a', down: 's', right: 'd' };

test('clearing a stage opens the next, and the settings reach the game', async () => {
  // Under vitest this builds for development, where Vue warns of a misused tag.
  await build({ logLevel: 'error' });
  const [site, browser] = await Promise.all([serveFolder('dist'), launchChromium()]);
  onTestFinished(async () => void (await Promise.all([site.close(), browser.close()])));
  const page = await browser.newPage();
  const messages: string[] = [];
  page.on('console', (message) => message.type() !== 'info' && messages.push(message.text()));
  page.on('pageerror', (error) => messages.push(error.message));
  await page.clock.pauseAt('2030-01-01');
  await page.goto(site.url);

  const element = page.locator('snake-game');
  const current = async () => restoreGame(await element.evaluate((it: any) => it.snapshot()));
  const secondStage = page.getByRole('navigation').getByRole('button', { name: 'Corners' });
  await element.evaluate((it) => it.setAttribute('seed', 'maze'));
  await page.getByLabel('Speed').selectOption('slow');
  expect((await current()).options).toMatchObject({ maze: 'box', tickMs: 200 });
  expect(await secondStage.innerText()).toContain('Locked');

  await page.getByText('Play', { exact: true }).click();
  const bot = createSurvivor();
  let game;
  while (!(game = await current()).result) {
    await page.keyboard.press(keys[bot(game, 0) ?? 'up']);
    await page.clock.fastForward(game.tickMs);
    // Each tick may bring a render, which must leave the game alone.
    expect((await current()).tick).toBeGreaterThanOrEqual(game.tick);
  }
  expect(game.status).toBe('won');
  expect(await page.getByRole('progressbar').evaluate((bar: any) => bar.position)).toBe(1);
  expect(await page.getByRole('navigation').innerText()).toContain(
    `${(game.elapsedMs / 1000).toFixed(1)} s`,
  );

  await page.getByRole('button', { name: 'On to Corners' }).click();
  expect(await secondStage.getAttribute('aria-current')).toBe('true');
  await page.keyboard.press('Space');
  expect(await current()).toMatchObject({ status: 'playing', options: { maze: 'corners' } });

  await page.getByRole('button', { name: 'Yard' }).click();
  expect(await current()).toMatchObject({ status: 'ready', options: { maze: 'box' } });
  expect(messages.filter((text) => !text.startsWith('Lit is in dev mode'))).toEqual([]);
});
