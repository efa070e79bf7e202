import { join } from 'node:path';
import { build } from 'esbuild';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { launchChromium } from '../../src/pages.js';
import { root } from '../../src/workspace.js';
import { snippets } from './markup.js';

const [markup, script] = snippets('html', 'js')
  .filter(({ place }) => place.startsWith('docs/make-a-puzzle.md'))
  .map(({ code }) => code);

const KEYS = { u: 'ArrowUp', r: 'ArrowRight', d: 'ArrowDown', l: 'ArrowLeft' };
const SOLUTION = 'ddlllddrrruurrrruu';

let browser: Browser;
let page: Page;
let bundle: string;
let complaints: string[];

beforeAll(async () => {
  const { outputFiles } = await build({
    stdin: { contents: script, resolveDir: join(root, 'packages/tooling') },
    bundle: true,
    write: false,
    format: 'esm',
    tsconfigRaw: {},
  });
  bundle = outputFiles[0].text;
  browser = await launchChromium();
});
afterAll(() => browser.close());

beforeEach(async () => {
  complaints = [];
  page = await browser.newPage();
  page.on('pageerror', ({ message }) => complaints.push(message));
  page.on('console', (line) => line.type() === 'warning' && complaints.push(line.text()));
  await page.setContent(`<!doctype html>${markup}`);
  await page.addScriptTag({ content: bundle, type: 'module' });
  await page.locator('snake-game:focus canvas[width]').first().waitFor();
});
afterEach(async () => {
  await page.close();
  expect(complaints).toEqual([]);
});

async function press(moves: string): Promise<void> {
  for (const move of moves) await page.keyboard.press(KEYS[move]);
}

const undo = () => page.getByRole('button', { name: 'Undo' }).click();

const shown = () =>
  page.evaluate(() => {
    const { tick, status, food, snakes } = document.querySelector<any>('snake-game').game;
    return { tick, status, apples: food.length, head: snakes[0].head };
  });

const start = { tick: 0, status: 'playing', apples: 4, head: { x: 3, y: 0 } };

it('in 30 lines, moves a cell for each key, and never into a wall or backwards', async () => {
  expect(script.split('\n').length).toBeLessThanOrEqual(30);
  await press('ul');
  expect(await shown()).toEqual(start);
  await press('dd');
  expect(await shown()).toEqual({ ...start, tick: 2, apples: 3, head: { x: 3, y: 2 } });
});

it('undoes moves as far as the start, and plays on', async () => {
  await press('dd');
  await undo();
  expect(await shown()).toMatchObject({ tick: 1, apples: 3 });
  await undo();
  await undo();
  expect(await shown()).toEqual(start);
  await press('r');
  expect(await shown()).toMatchObject({ tick: 1, head: { x: 4, y: 0 } });
});

it('is not won at the door with apples left', async () => {
  await press('ddrrrruu');
  expect(await shown()).toMatchObject({ status: 'playing', head: { x: 7, y: 0 } });
});

it('is won at the door, and can be undone from there or played again', async () => {
  await press(SOLUTION);
  const again = page.getByRole('button', { name: 'Play again' });
  await again.waitFor();
  expect(await shown()).toMatchObject({ status: 'won', apples: 0 });

  await undo();
  await again.waitFor({ state: 'hidden' });
  await press('u');
  // The tag ignores presses for a moment after the end.
  await expect
    .poll(async () => (await again.click({ timeout: 0 }), shown()), { timeout: 60_000 })
    .toEqual(start);
  await press('d');
  expect(await shown()).toMatchObject({ tick: 1, apples: 3 });
});
