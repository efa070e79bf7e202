import { createRequire } from 'node:module';
import { restoreGame } from '@snake/core';
import { launchChromium } from '@snake/tooling/pages';
import { afterAll, expect, onTestFinished } from 'vitest';
import { allModes } from '../shared/rules.js';
import { startServer } from './servers.js';

const browser = await launchChromium();
afterAll(() => browser.close());

export const smallPhone = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const axe = createRequire(import.meta.url).resolve('axe-core');

/** Opens the page. The test fails if it throws. */
export async function open(url: string, device = {}) {
  const page = await browser.newPage(device);
  const faults: string[] = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  page.setDefaultTimeout(60_000);
  await page.addInitScript({ path: axe });
  await page.goto(url);
  const board = page.locator('.board snake-game');
  const press = (name: string) => page.getByRole('button', { name }).first().click();
  return {
    page,
    board,
    press,
    sees: (text: string) => page.getByText(text).first().waitFor(),
    async enter(name: string) {
      await page.getByLabel('Your name').fill(name);
      await page.keyboard.press('Enter');
    },
    async game() {
      const snapshot = await board.evaluate((element: any) => element.snapshot());
      return restoreGame(snapshot, { modes: allModes });
    },
    async expectAccessible() {
      const { violations } = await page.evaluate(() => (window as any).axe.run());
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect(width).toBe(page.viewportSize()!.width);
    },
  };
}

export async function serve() {
  const server = await startServer();
  onTestFinished(() => server.kill());
  return server;
}
