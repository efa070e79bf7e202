import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { button, file, home, open, pick, tablet, write } from './visitor.js';

async function flawsOf(page: Page) {
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run({ rules: { 'target-size': { enabled: true } } })`,
  );
  const flaws = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target }) => `${id}: ${target}`),
  );
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  return width > page.viewportSize()!.width ? [...flaws, 'too wide'] : flaws;
}

it.each([
  ['a laptop, in light', { colorScheme: 'light' }],
  ['a tablet, in dark', { colorScheme: 'dark', ...tablet }],
] as const)('fits %s, and axe-core finds nothing', async (_, options) => {
  const page = await open(home, options);
  await page.evaluate(axe.source);
  expect(await flawsOf(page)).toEqual([]);

  const faulty = `// A note\nexport default (game) => {\n  console.log('tick');\n  if (game.tick > 1) oops(1);\n}`;
  await write(page, faulty);
  await button(page, 'Run').click();
  await button(page, 'Line 4').waitFor();
  expect(await flawsOf(page)).toEqual([]);
  const height = await page.evaluate(() => document.documentElement.scrollHeight);
  if (!('isMobile' in options)) expect(height).toBe(620);

  await page.getByRole('link', { name: 'Class league' }).click();
  const files = [file(`${'W'.repeat(200)}.js`, faulty), file('Bo.js', 'let ='), file('a.txt', '')];
  await pick(page, 'Choose files', files);
  await page.getByLabel('Boards').fill('1');
  await button(page, 'Start the league').click();
  await page.getByText('Finished.').waitFor();
  expect(await flawsOf(page)).toEqual([]);

  await button(page, 'Watch the fault of Bo').click();
  expect(await flawsOf(page)).toEqual([]);
});
