import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createGame, encodeReplay } from '@snake/core';
import { walls } from '@snake/core/modes';
import { serveFolder } from '@snake/tooling/pages';
import type { Page } from 'playwright-core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { builtSite } from './built-site.js';

const [plain, arcade] = ['snake-game.min.js', 'snake-arcade.min.js'];
const { folder, write, newPage } = builtSite('snake-loader.js', plain, arcade, 'lang');
const loader = '<script src="snake-loader.js"></script>';
const far = '<div style="height: 500vh"></div>';

async function open(markup: string, url = pathToFileURL(join(folder, 'index.html')).href) {
  write('index.html', `<!doctype html><meta charset="utf-8">${markup}`);
  const { page, requests } = await newPage();
  const messages: string[] = [];
  page.on('console', (message) => messages.push(message.text()));
  await page.goto(url);
  const loaded = () =>
    requests.flatMap((url) => /(lang\/)?[\w.-]+\.js$/.exec(url)?.[0] ?? []).slice(1);
  return { page, messages, loaded };
}

const button = (page: Page, name: string) => page.getByRole('button', { name }).first().waitFor();
const frames = (page: Page) =>
  page.evaluate(async () => {
    for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame);
  });

function replayOf(options: object): string {
  const game = createGame({ seed: 'loader', ...options });
  while (!game.result) game.step();
  return encodeReplay(game);
}

describe('the loader', () => {
  it('fetches nothing until a tag is near, and then what each needs, once', async () => {
    const tags = `${far}<snake-game></snake-game>${far}<p lang="de-AT">${'<snake-game menu></snake-game>'.repeat(2)}`;
    const { page, loaded, messages } = await open(loader + tags);
    await frames(page);
    expect(loaded()).toEqual([]);
    await page.locator('snake-game').first().scrollIntoViewIfNeeded();
    await button(page, 'Play');
    await frames(page);
    expect(loaded()).toEqual([plain]);
    await page.locator('snake-game').last().scrollIntoViewIfNeeded();
    await button(page, 'Menü');
    expect([loaded(), messages]).toEqual([[plain, 'lang/de.js', arcade], []]);
  });

  it.each([
    ['<snake-game menu="false" mode="none" lang="tr">', [plain]],
    ['<snake-game lang="zh_HK"></snake-game><snake-game mode="keys">', ['lang/zh-TW.js', arcade]],
    [`<snake-game rules='{"modes":["keys"]}'>`, [arcade]],
    ['<snake-game><snake-stage target-score="3"></snake-stage>', [arcade]],
    [`<snake-game replay="${replayOf({ modes: [walls] })}">`, [arcade]],
    [`<snake-game replay="${replayOf({})}">`, [plain]],
    [`${far}<snake-game loading="eager" share>`, [arcade]],
  ])('for %s fetches %j', async (markup, files) => {
    const { page, loaded, messages } = await open(`<body>${markup}</snake-game>${loader}`);
    await page.locator('snake-game canvas').first().waitFor();
    await frames(page);
    expect([loaded(), messages]).toEqual([files, []]);
  });

  it("brings a friend's link to its game, far down the page", async () => {
    const address = `${pathToFileURL(join(folder, 'index.html')).href}#snake=${replayOf({})}`;
    const { page } = await open(`${loader}${far}<snake-game share></snake-game>`, address);
    await button(page, 'Leave the race');
    await page.waitForFunction(() => scrollY > 0);
  });

  it('follows a link that is on the page itself, to a game that is folded away', async () => {
    const link = `<a href="#snake=${replayOf({})}">Race me</a>`;
    const { page } = await open(
      `${loader}${link}${far}<details><snake-game share></snake-game></details>`,
    );
    await page.click('a');
    await button(page, 'Leave the race');
    await page.waitForFunction(() => scrollY > 0);
  });

  it('follows a tag that is added, and then its attributes and its properties', async () => {
    const { page, loaded, messages } = await open(`${loader}<body>`);
    await page.evaluate(() => document.body.append(document.createElement('snake-game')));
    await button(page, 'Play');
    await page.evaluate(() => (document.documentElement.lang = 'fr'));
    await button(page, 'Jouer');
    await page.evaluate(() => (document.querySelector('snake-game')!.mode = 'keys'));
    await page.waitForFunction(() => document.querySelector('snake-game')!.game.options.modes);
    expect([loaded(), messages]).toEqual([[plain, 'lang/fr.js', arcade], []]);
  });

  it.each([
    [`default-src 'self'`, ''],
    [`default-src 'self'`, 'type="module"'],
    [`default-src 'none'; script-src 'nonce-abc'`, 'nonce="abc"'],
  ])('works under %s with %j', async (policy, attributes) => {
    const site = await serveFolder(folder);
    onTestFinished(site.close);
    const head = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script ${attributes} src="snake-loader.js"></script>`;
    const { page, messages } = await open(
      `${head}<snake-game menu lang="de"></snake-game>`,
      site.url,
    );
    await button(page, 'Menü');
    expect(
      messages.filter((text) => /Content.Security/.test(text) && !/favicon/.test(text)),
    ).toEqual([]);
  });

  it('restyles a tag that waits when that tag changes, and not when the rest of the page does', async () => {
    const { page } = await open(`${loader}<p>0</p>${far}<snake-game></snake-game>`);
    const keepsSheet = await page.evaluate(async () => {
      const tag = document.querySelector('snake-game')!;
      const keeps = async (change: () => void) => {
        const [sheet] = tag.shadowRoot!.adoptedStyleSheets;
        change();
        await new Promise(requestAnimationFrame);
        return tag.shadowRoot!.adoptedStyleSheets[0] === sheet;
      };
      return [
        await keeps(() => document.querySelector('p')!.append('1')),
        await keeps(() => tag.setAttribute('grid-size', '30x10')),
      ];
    });
    expect(keepsSheet).toEqual([true, false]);
  });

  it('lets go of a tag that leaves the page before the arcade is needed', async () => {
    const tags = `<snake-game></snake-game>${far}<snake-game menu></snake-game>`;
    const { page, loaded } = await open(loader + tags);
    await button(page, 'Play');
    await page.evaluate(() => {
      const tag = document.querySelector('[menu]')!;
      Object.assign(window, { gone: new WeakRef(tag) });
      tag.remove();
    });
    const isCollected = async () => {
      await page.requestGC();
      return page.evaluate(() => !window.gone.deref());
    };
    await expect.poll(isCollected, { timeout: 10_000 }).toBe(true);
    expect(loaded()).toEqual([plain]);
  });

  it('names a file that fails, and plays without it', async () => {
    rmSync(join(folder, 'lang/pl.js'));
    const { page, messages } = await open(`${loader}<snake-game lang="pl"></snake-game>`);
    await button(page, 'Play');
    expect(messages).toContainEqual(expect.stringMatching(/could not load .*lang\/pl\.js/));
  });
});

describe("a tag's place", () => {
  const tags = [
    '',
    ...['sprint', 'rabbit', 'fullpage', 'marathon', 'ladder', 'pocket', 'versus'].map(
      (name) => `preset="${name}"`,
    ),
    'grid-size="30 × 12" hud="none" pad',
    'grid-size="12x30" pad="off"',
    'grid-size="60x10"',
    'grid-size="40x10" style="width: 200px"',
    'style="display: inline-flex"',
    'style="max-height: 300px"',
    'grid-size="fill"',
    'grid-size="fill" style="height: 200px"',
    'menu grid-size="17x15" style="width: 300px"',
    'menu="journey"',
    'menu storage="picked"',
    'style="float: left"',
    'hidden',
    'map="\n  ..........\n  ...>......\n  ..........\n  ..........\n"',
    `rules='{ "rows": 10 }'`,
    `rules='{ "cols": 40 }'`,
    `replay="${replayOf({ cols: 30, rows: 14 })}"`,
    `stages='[{"gridSize":"24x12","targetScore":3}]'`,
    '><snake-stage grid-size="24x12" target-score="3"></snake-stage><p slot="end">Thanks</p',
  ];

  it.each([
    ['a laptop', { width: 1280, height: 720 }, false],
    ['a phone', { width: 390, height: 800 }, true],
    ['a narrow phone', { width: 320, height: 568 }, true],
  ])('is the size of the game that comes, on %s', async (_, viewport, isTouched) => {
    const markup = tags.map(
      (attributes) =>
        `<div style="display: flow-root"><snake-game ${attributes}></snake-game></div>`,
    );
    const { page } = await open(`${loader}<main style="max-width: 640px">${far}${markup.join('')}`);
    await page.setViewportSize(viewport);
    const device = await page.context().newCDPSession(page);
    await device.send('Emulation.setTouchEmulationEnabled', { enabled: isTouched });
    await page.evaluate(() => localStorage.setItem('picked:choices:1', '{"size":"24x16"}'));
    await page.reload();
    const sizes = () =>
      page.$$eval('snake-game', (all) => all.map((tag) => [tag.offsetWidth, tag.offsetHeight]));
    const held = await sizes();
    await page.evaluate(() => {
      for (const tag of document.querySelectorAll('snake-game'))
        tag.setAttribute('loading', 'eager');
    });
    await page.locator('snake-game canvas').last().waitFor();
    await frames(page);
    const misfits = (await sizes()).flatMap((size, i) =>
      size.some((side, axis) => Math.abs(side - held[i][axis]) > 2)
        ? `${tags[i]}: ${held[i]} became ${size}`
        : [],
    );
    expect(misfits).toEqual([]);
  });
});

describe('a page with the loader', () => {
  it.each([
    ['a laptop', { width: 1280, height: 720 }],
    ['a phone', { width: 390, height: 800 }],
  ])('does not shift as its games come, on %s', async (_, viewport) => {
    const text = '<p style="height: 40vh; background: gray">Some text</p>';
    for (const attributes of ['', 'menu lang="ar"', 'preset="marathon" lives="3"']) {
      const { page } = await open('');
      await page.setViewportSize(viewport);
      // The builds come only after the page has been drawn without them.
      await page.route('**/*.min.js', (route) => frames(page).then(() => route.continue()));
      write('index.html', `<!doctype html>${loader}<snake-game ${attributes}></snake-game>${text}`);
      await page.reload();
      await page.locator('snake-game canvas').first().waitFor();
      await frames(page);
      const shift = await page.evaluate(() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: 'layout-shift', buffered: true });
        return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
      });
      expect(shift, attributes).toBeLessThan(0.001);
    }
  });
});
