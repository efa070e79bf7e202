import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { createServer } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { snippetOf, textOf } from '../src/setup/snippet.js';
import {
  attributesOf,
  button,
  control,
  copy,
  crash,
  expectGame,
  home,
  linkFor,
  open,
  phone,
  pressCopy,
  stage,
  type,
} from './visitor.js';

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'playground-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function download(page: Page, folder: string, what = 'script') {
  const started = page.waitForEvent('download');
  await button(page, `Download the ${what}`).click();
  const file = join(folder, (await started).suggestedFilename());
  await (await started).saveAs(file);
  return file;
}

/** Does as the page says: pastes the HTML into a file, puts the script beside it, and opens it. */
async function embed(page: Page, device = {}, head = '') {
  const folder = scratchFolder();
  const file = join(folder, 'index.html');
  writeFileSync(file, `<!doctype html>${head}\n${await copy(page, 'Copy the HTML')}`);
  await download(page, folder);
  return open(pathToFileURL(file).href, device);
}

it('gives three lines for the default set-up, just as shown', async () => {
  const page = await open();
  const html = await copy(page, 'Copy the HTML');
  expect(html).toBe(
    '<meta name="viewport" content="width=device-width">\n' +
      '<script src="snake-game.min.js"></script>\n' +
      '<snake-game grid-size="24x16" speed="fast" theme="dark"></snake-game>',
  );
  expect(await page.locator('pre').textContent()).toBe(html);
});

it('gives HTML and a script that play the same map from a folder on disk', async () => {
  const map = '#......1\n........\n1.....<.\n.......#';
  const goals = { 'time-limit': '1:30', 'target-score': '9', names: 'Ada' };
  const image = { '--snake-board-image': 'linear-gradient(red, blue)' };
  const own = await embed(await open(await linkFor({ map, ...goals, ...image })));
  await expectGame(own, (game) => game.options).toMatchObject({
    map,
    maxMs: 90_000,
    targetScore: 9,
  });
  expect(await attributesOf(own)).toMatchObject({
    ...goals,
    style: '--snake-board-image: linear-gradient(red, blue)',
  });
  await stage(own).click();
  await crash(own);
});

it('escapes any text, so that it comes back the same and makes no markup', async () => {
  const setup = {
    seed: `"></snake-game><img src=x>&amp; 'é' </script><!--`,
    rules: '{ "foodKinds": [{ "kind": "<b>&lt;" }] }',
    storage: `it's`,
    wrap: '',
    'food-sprite': '🍕',
  };
  const own = await embed(await open(await linkFor(setup)));
  expect(await attributesOf(own)).toEqual(setup);
  expect(await own.evaluate(() => [...document.body.querySelectorAll('*')].length)).toBe(1);
});

it("keeps its emoji in a page of another charset, and is laid out at a phone's width", async () => {
  const setup = { 'food-sprite': '🍕', seed: 'çay ☕' };
  const own = await embed(await open(await linkFor(setup)), phone, '<meta charset="windows-1252">');
  expect(await attributesOf(own)).toEqual(setup);
  expect(await own.evaluate(() => innerWidth)).toBe(phone.viewport.width);
});

it.each([
  [{ theme: 'neon', lang: 'tr', share: 'false', mode: 'none' }, ['snake-game.min.js']],
  [{ mode: 'keys' }, ['snake-arcade.min.js']],
  [{ rules: '{ "modes": ["zen@1"] }' }, ['snake-arcade.min.js']],
  [{ lives: '3', 'time-limit': '1:00' }, ['snake-game.min.js']],
  [{ stages: '[{}]' }, ['snake-arcade.min.js']],
  [{ menu: '' }, ['snake-arcade.min.js']],
  [{ ghost: 'best' }, ['snake-arcade.min.js']],
  [{ share: '', lang: 'pt-BR' }, ['snake-arcade.min.js', 'lang/pt.js']],
])('names the scripts that %j needs', (setup, scripts) => {
  expect(textOf(snippetOf(setup)).match(/(?<=src=")[^"]+/g)).toEqual(scripts);
});

it.each([
  ['Script', 'script'],
  ['Iframe', 'page'],
])('gives the files for a mode and a menu in German, by %s', async (way, what) => {
  const setup = { mode: 'keys night', menu: '', seed: 'a=&b #1 "é"', lang: 'de' };
  const page = await open(await linkFor(setup));
  await page.getByRole('radio', { name: way }).click();
  const folder = scratchFolder();
  mkdirSync(join(folder, 'lang'));
  await download(page, folder, what);
  await download(page, join(folder, 'lang'), 'language');
  writeFileSync(join(folder, 'index.html'), `<!doctype html>${await copy(page, 'Copy the HTML')}`);

  await page.goto(pathToFileURL(join(folder, 'index.html')).href);
  const own = page.frames().at(-1)!;
  await own.getByRole('button', { name: 'Spielen' }).waitFor();
  await own.getByRole('button', { name: 'Menü' }).click();
  await own.getByRole('tabpanel', { name: 'Modi' }).waitFor();
  const rules = await own
    .locator('snake-game')
    .evaluate(({ game }: any) => [game.seed, game.options.modes.map(({ name }) => name).sort()]);
  expect(rules).toEqual([setup.seed, ['keys', 'night']]);
});

it.each([
  [' grass.png', 'url("grass.png")'],
  [`url('a b.png')`, 'url("a b.png")'],
  ['x"); color: red', 'url("x\\"); color: red")'],
  ['linear-gradient(red, red), url(x)', 'url("linear-gradient(red, red), url(x)")'],
])('writes the board image %j as one value of one style', (text, image) => {
  expect(textOf(snippetOf({ '--snake-board-image': text }))).toContain(
    `style='--snake-board-image: ${image}'`,
  );
});

it('says what an iframe would leave out, and gives one that fills the width of a phone', async () => {
  const page = await open(await linkFor({ 'grid-size': '200', food: '2000' }));
  await page.getByRole('radio', { name: 'Iframe' }).click();
  const notice = expect.poll(() => page.locator('frame-check').textContent());
  await notice.toMatch(/grid-size is ignored.* 128 cells.*food is ignored/s);
  await button(page, 'Reset').click();
  await notice.not.toContain('differ');

  const folder = scratchFolder();
  await download(page, folder, 'page');
  writeFileSync(join(folder, 'index.html'), `<!doctype html>${await copy(page, 'Copy the HTML')}`);
  const own = await open(home, phone);
  await own.goto(pathToFileURL(join(folder, 'index.html')).href);
  const board = own.frameLocator('iframe').locator('canvas');
  const share = async () =>
    (await board.boundingBox())!.width / (await own.evaluate(() => innerWidth));
  await expect.poll(share).toBeGreaterThan(0.85);
});

it('says so when the clipboard is refused', async () => {
  const page = await open(home, { permissions: [] });
  expect(await pressCopy(page, 'Copy the HTML')).toBe('Not allowed');
});

it('plays and gives the untouched script from the development server too', async () => {
  const folder = scratchFolder();
  const root = fileURLToPath(new URL('..', import.meta.url));
  const server = await createServer({ root, cacheDir: folder, logLevel: 'error' });
  onTestFinished(() => server.close());
  await server.listen();
  expect(server.httpServer!.address()).toMatchObject({ address: '127.0.0.1' });

  const page = await open(server.resolvedUrls!.local[0]);
  await crash(page);
  const built = createRequire(import.meta.url).resolve('@snake/element/snake-game.min.js');
  expect(readFileSync(await download(page, folder), 'utf8')).toBe(readFileSync(built, 'utf8'));

  await (await control(page, 'lang')).getByLabel('de').last().click();
  await stage(page).getByRole('button', { name: 'Noch mal' }).first().waitFor();
  await page.getByRole('radio', { name: 'Iframe' }).click();
  await type(page, 'food', '2000');
  await page.locator('frame-check').getByText('1000 foods').waitFor();
  for (const [what, path] of Object.entries({ page: 'embed.html', language: 'lang/de.js' })) {
    const file = await download(page, folder, what);
    expect(readFileSync(file, 'utf8')).toBe(readFileSync(join(built, '..', path), 'utf8'));
  }
});
