import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serveFolder } from '@snake/tooling/pages';
import { expect, it, onTestFinished } from 'vitest';
import { builtSite } from './built-site.js';

const { folder, write, newPage } = builtSite('snake-game.min.js', 'snake-arcade.min.js', 'lang');
const fromDisk = () => pathToFileURL(join(folder, 'index.html')).href;

async function open(markup: string, url = fromDisk()) {
  write('index.html', `<!doctype html><meta charset="windows-1252">${markup}`);
  const { page } = await newPage();
  await page.goto(url);
  return page;
}

const scripts = (files: string[], type = '') =>
  files.map((file) => `<script type="${type}" src="${file}"></script>`).join('');

it('has thirteen files, which read the same in a page of any encoding, as both builds do', () => {
  const files = readdirSync(join(folder, 'lang'));
  expect(files).toHaveLength(13);
  const builds = ['snake-game.min.js', 'snake-arcade.min.js'];
  for (const file of [...files.map((name) => `lang/${name}`), ...builds])
    expect(
      readFileSync(join(folder, file)).every((byte) => byte < 128),
      file,
    ).toBe(true);
});

it.each([
  ['lang/ru.js', 'snake-game.min.js'],
  ['snake-game.min.js', 'lang/ru.js'],
  ['lang/ru.js', 'snake-arcade.min.js'],
  ['snake-arcade.min.js', 'lang/ru.js'],
])('speaks Russian from file:// with %s and then %s', async (...files) => {
  const page = await open(`${scripts(files)}<snake-game lang="ru"></snake-game>`);
  await page.getByRole('button', { name: 'Играть' }).first().waitFor();
});

it('loads as a module too', async () => {
  const site = await serveFolder(folder);
  onTestFinished(site.close);
  const markup = scripts(['lang/ja.js', 'snake-game.min.js'], 'module');
  const page = await open(`${markup}<snake-game lang="ja"></snake-game>`, site.url);
  await page.getByRole('button', { name: 'プレイ' }).first().waitFor();
});

it('changes the words of a menu that is on show, and leaves other languages alone', async () => {
  const games =
    '<snake-game menu lang="de-AT"></snake-game><snake-game menu lang="tr"></snake-game>';
  const page = await open(scripts(['snake-arcade.min.js']) + games);
  const mode = (name: string) => page.getByText(name, { exact: true }).waitFor();
  for (const game of await page.locator('snake-game').all())
    await game.locator('[part~=menu-button]').click();
  await mode('Keys');
  await page.addScriptTag({ url: 'lang/de.js' });
  await mode('Schlüssel');
  await mode('Anahtarlar');
});

it("keeps the arcade's words out of the smaller build, and embed.html out of both", () => {
  const [game, arcade] = ['game', 'arcade'].map((name) =>
    readFileSync(join(folder, `snake-${name}.min.js`), 'utf8'),
  );
  expect([game, arcade].map((code) => code.includes('Anahtarlar'))).toEqual([false, true]);
  expect(game + arcade).not.toContain('embed.html');
});
