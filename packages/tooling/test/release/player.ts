import { launchChromium } from '@snake/tooling/pages';
import { expect } from 'vitest';

/** Opens a page and steers its first game into the top wall with a real key. */
export async function expectPlayable(url: string) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const complaints: string[] = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => {
      if (message.text().includes('snake-game')) complaints.push(message.text());
    });
    await page.goto(url);
    const element = page.locator('snake-game').first();
    await element.locator('canvas').waitFor();
    await element.focus();
    await page.keyboard.press('ArrowUp');
    await expect
      .poll(
        () => element.evaluate(({ game }: any) => [game.result?.reason, game.snakes[0].head.y]),
        { timeout: 60_000 },
      )
      .toEqual(['wall', 0]);
    expect(complaints).toEqual([]);
  } finally {
    await browser.close();
  }
}
