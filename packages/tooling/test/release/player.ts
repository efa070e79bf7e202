import { createHash } from 'node:crypto';
import { launchChromium } from '@snake/tooling/pages';
import { expect, onTestFinished } from 'vitest';

/** Opens a page, and waits for its first game. The page must not throw or draw a warning from it. */
async function open(url: string) {
  const browser = await launchChromium();
  const page = await browser.newPage();
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    if (message.text().includes('<snake-game>')) complaints.push(message.text());
  });
  onTestFinished(async () => {
    await browser.close();
    expect(complaints).toEqual([]);
  });
  await page.goto(url);
  const element = page.locator('snake-game').first();
  await element.locator('canvas').waitFor();
  return { page, element };
}

/** Steers a page's first game into the top wall with a real key. */
export async function expectPlayable(url: string) {
  const { page, element } = await open(url);
  await element.focus();
  await page.keyboard.press('ArrowUp');
  const ending = () =>
    element.evaluate(({ game }: any) => [game.result?.reason, game.snakes[0].head.y]);
  await expect.poll(ending, { timeout: 60_000 }).toEqual(['wall', 0]);
}

/** A digest of the pixels of a page's first game. */
export async function screenshot(url: string) {
  const { element } = await open(url);
  const image = await element.screenshot({ animations: 'disabled' });
  return createHash('sha256').update(image).digest('hex');
}
