import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { crash, home, linkFor, open, phone } from './visitor.js';

async function violations(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run({ rules: { 'target-size': { enabled: true } } })`,
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

describe.each(['light', 'dark'] as const)('axe-core finds nothing in %s', (colorScheme) => {
  const still = { colorScheme, reducedMotion: 'reduce' } as const;

  it('on a desktop, after a game, with every section unfolded', async () => {
    const page = await open(home, still);
    await crash(page);
    for (const summary of await page.locator('summary').all()) await summary.click();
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
