import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { launchChromium, serveFolder } from '../../src/pages.js';
import { silence } from '../../src/test-runner/silence.js';
import { root } from '../../src/workspace.js';
import { scratchFolder } from './scratch.js';

const folder = scratchFolder();

it('plays files beside a page on file://, and from an origin that sends no CORS headers', async () => {
  const [browser, site] = await Promise.all([launchChromium(), serveFolder(folder)]);
  onTestFinished(async () => void (await Promise.all([browser.close(), site.close()])));
  const sounds = { eat: 'eat.wav', win: `${site.url}win.wav` };
  for (const name of ['eat.wav', 'win.wav']) writeFileSync(join(folder, name), silence(0.1));
  cpSync(join(root, 'packages/element/dist/snake-game.min.js'), join(folder, 'game.js'));
  writeFileSync(
    join(folder, 'index.html'),
    `<!doctype html><script src="game.js"></script>
    <snake-game map=">.. ###" length="1" food="2" target-score="1" speed="0.1" seed="1" sound
      sounds='${JSON.stringify(sounds)}'></snake-game>`,
  );

  const page = await browser.newPage();
  const heard = new Set<string>();
  page.on('console', (line) => heard.add(line.text()));
  await page.addInitScript(`window.Audio = class extends Audio {
    constructor(url) {
      super(url);
      this.onended = () => console.log(url.split('/').pop());
    }
  }`);
  await page.goto(pathToFileURL(join(folder, 'index.html')).href);
  await page.locator('[part~=play-button]').click();
  await page.locator('snake-game').evaluate((element: any) => element.step());
  await expect.poll(() => [...heard].sort(), { timeout: 30_000 }).toEqual(['eat.wav', 'win.wav']);
});
