import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { button, crash, home, linkFor, open, phone, unfoldAll } from './visitor.js';

/** In light and in dark. */
async function violations(page: Page) {
  await page.evaluate(axe.source);
  const found = [];
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate<axe.AxeResults>(
      `axe.run({ rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'] })`,
    );
    for (const { id, nodes } of violations)
      found.push(...nodes.map(({ target }) => `${colorScheme} ${id}: ${target}`));
  }
  return found;
}

describe('axe-core finds nothing', () => {
  const still = { reducedMotion: 'reduce' } as const;

  it('on a desktop, after a game and a map, with every section unfolded', async () => {
    const page = await open(home, still);
    await crash(page);
    for (const name of ['404', 'Reset']) await button(page, name).click();
    await page.getByLabel('Your map 1').waitFor();
    await unfoldAll(page);
    expect(await violations(page)).toEqual([]);
  });

  it('on a phone, with every kind of message', async () => {
    const link = await linkFor({ speed: '100', map: '1.>\n...', 'head-sprite': 'head.png' });
    const page = await open(link, { ...phone, ...still });
    await page.goto(`${home}#v1-`);
    await page.getByText('This link is damaged').waitFor();
    expect(await violations(page)).toEqual([]);
  });
});
