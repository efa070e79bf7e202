import { createGame, encodeReplay } from '@snake/core';
import { launchChromium } from '@snake/tooling/pages';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { encodeLink } from '../src/setup/link.js';

export const home: string = inject('url');
export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const defaults = { 'grid-size': '24x16', speed: 'fast', theme: 'dark' };

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

/** Opens a URL in a new browser profile. The test fails if the page throws or lacks a file. */
export async function open(url = home, options: BrowserContextOptions = {}): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  const page = await context.newPage();
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('response', (response) => response.status() >= 400 && faults.push(response.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  await stage(page).locator('canvas').first().waitFor();
  return page;
}

export const linkFor = async (setup: object) => `${home}#${await encodeLink(setup)}`;

/** A link as the game's own Share makes it, to a run on 9 by 9. */
export function raceLink(seed: string) {
  const game = createGame({ cols: 9, rows: 9, seed });
  while (!game.result) game.step();
  return `${home}#snake=${encodeReplay(game)}`;
}

export const unfoldAll = (page: Page) =>
  page.locator('details').evaluateAll((all) => all.forEach((each: any) => (each.open = true)));

/** The game at the top, or the only one on a page of the visitor's own. */
export const stage = (page: Page) => page.locator('#play snake-game, body > snake-game');

/** The game's attributes, but for the one that it gives itself. */
export const attributesOf = (page: Page) =>
  stage(page).evaluate((game) =>
    Object.fromEntries(
      [...game.attributes]
        .filter(({ name }) => name !== 'tabindex')
        .map(({ name, value }) => [name, value]),
    ),
  );

/** Polls something about the current game. */
export const expectGame = (page: Page, read: (game: any) => unknown) =>
  expect.poll(() => page.evaluate(`(${read})(document.querySelector('snake-game').game)`));

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** An attribute's control, with its section unfolded by a click. */
export async function control(page: Page, name: string) {
  const field = page.locator(`.field:has([name="${name}"])`);
  if (!(await field.isVisible())) {
    await page.locator(`details:has([name="${name}"]) summary`).click();
  }
  return field;
}

export async function type(page: Page, name: string, text: string) {
  const input = (await control(page, name)).getByRole('textbox');
  await input.fill(text);
  await input.blur();
}

/** Presses a copy button and gives what it says, which shows too briefly for a busy machine to poll. */
export async function pressCopy(page: Page, label: string) {
  const copier = page.locator(`copy-button[label="${label}"]`);
  const watch = await copier.locator('[role=status]').evaluateHandle((status) => ({
    outcome: new Promise((resolve) => {
      const observer = new MutationObserver(
        () => status.textContent && resolve(status.textContent),
      );
      observer.observe(status, { childList: true, characterData: true, subtree: true });
    }),
  }));
  await copier.click();
  return watch.evaluate(({ outcome }) => outcome);
}

/** Presses a copy button and gives what it put on the clipboard. */
export async function copy(page: Page, label: string) {
  expect(await pressCopy(page, label)).toBe('Copied');
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Steers the focused game into the top edge. */
export async function crash(page: Page) {
  await page.keyboard.press('ArrowUp');
  await expectGame(page, (game) => game.result?.reason).toBe('wall');
}
