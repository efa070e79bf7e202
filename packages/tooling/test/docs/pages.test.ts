import { join } from 'node:path';
import { build } from 'esbuild';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchChromium, serveFolder, type Site } from '../../src/pages.js';
import { silence } from '../../src/test-runner/silence.js';
import { root } from '../../src/workspace.js';
import { snippets } from './markup.js';

let browser: Browser;
let site: Site;
// One tab serves all, since opening one costs more than any snippet does.
let page: Page;
let shown = { markup: '', complaints: [] as string[] };

beforeAll(async () => {
  [browser, site] = await Promise.all([
    launchChromium(),
    serveFolder(join(root, 'packages/element/dist')),
  ]);
  page = await browser.newPage();
  page.on('pageerror', ({ message }) => shown.complaints.push(message));
  page.on('console', (line) => line.type() === 'warning' && shown.complaints.push(line.text()));
  await page.addInitScript('if (parent === window) localStorage.clear(), sessionStorage.clear()');
  await page.route(site.url, (route) =>
    route.fulfill({
      contentType: 'text/html; charset=utf-8',
      body: `<!doctype html>${shown.markup}`,
    }),
  );
  await page.route('**/images/*', (route) =>
    route.fulfill({ path: join(root, 'docs/images/foods.png') }),
  );
  await page.route('**/sounds/*', (route) => route.fulfill({ body: Buffer.from(silence(0.1)) }));
});
afterAll(() => Promise.all([browser.close(), site.close()]));

/** Opens markup beside the built files. Gives its complaints, once each game on it has been painted. */
async function complaintsOf(markup: string, script = ''): Promise<string[]> {
  shown = { markup, complaints: [] };
  await page.goto(site.url);
  if (script) await page.addScriptTag({ content: script, type: 'module' });
  await page.waitForFunction(() => {
    const games = [...document.querySelectorAll('snake-game')];
    return games.length && games.every((game) => game.shadowRoot?.querySelector('canvas[width]'));
  });
  return shown.complaints;
}

const withTags = snippets('html').filter(({ code }) => /<snake-game[ >]/.test(code));

it.each(withTags)('$place shows a game, with no warning', async ({ code }) => {
  const script = code.includes('<script src') ? '' : '<script src="snake-arcade.min.js"></script>';
  expect(await complaintsOf(script + code)).toEqual([]);
});

/** Whole programs for a page. The rest are parts of one, or need a framework. */
const programs = snippets('js', 'ts').filter(
  ({ code }) => /document\.\w+\('snake-game'\)/.test(code) && !/declare |@angular/.test(code),
);

async function complaintsOfProgram(code: string): Promise<string[]> {
  const { outputFiles } = await build({
    stdin: { contents: code, loader: 'ts', resolveDir: join(root, 'packages/tooling') },
    bundle: true,
    write: false,
    format: 'esm',
    tsconfigRaw: {},
  });
  const script = code.includes('@snake/element') ? '' : '<script src="snake-game.min.js"></script>';
  return complaintsOf(`${script}<body><snake-game></snake-game>`, outputFiles[0].text);
}

it.each(programs)('$place runs in a page, with no warning', async ({ code }) => {
  expect(await complaintsOfProgram(code)).toEqual([]);
});

it('trains an agent by the recipe, which then plays in the tag', async () => {
  const parts = snippets('ts').filter(({ code }) => /const agent: Bot/.test(code));
  const program = parts
    .map(({ code }) => code.replace(/^(declare|import type) .*/gm, ''))
    .join('\n');
  expect(await complaintsOfProgram(program)).toEqual([]);
  const tag = page.locator('snake-game').last();
  await tag.evaluate((element: any) => Object.assign(element, { seed: 'exam', speed: '10ms' }));
  await tag.scrollIntoViewIfNeeded();
  const isTheAgentsScore = (element: any) => element.bot && element.game.score >= 8;
  await page.waitForFunction(isTheAgentsScore, await tag.elementHandle(), { timeout: 100_000 });
});

it('hears of a wrong attribute', async () => {
  const markup = '<script src="snake-game.min.js"></script><snake-game speed="x"></snake-game>';
  expect(await complaintsOf(markup)).toEqual([expect.stringContaining('speed="x"')]);
});
