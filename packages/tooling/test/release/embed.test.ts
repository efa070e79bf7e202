import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serveFolder, type Site } from '@snake/tooling/pages';
import type { Frame, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { root } from '../../src/workspace.js';
import { builtSite } from './built-site.js';

const { folder, write, newPage } = builtSite('embed.html', 'lang');
const onDisk = pathToFileURL(join(folder, 'embed.html')).href;
const patient = { timeout: 60_000 };

// Two ports are two origins.
let host: Site;
let own: Site;
beforeAll(async () => {
  [host, own] = await Promise.all([serveFolder(folder), serveFolder(folder)]);
});
afterAll(() => Promise.all([host.close(), own.close()]));

/** Opens a page that frames the game, and keeps what it posts in `heard`. */
async function framed(address: string, attributes = 'width="500" height="500"') {
  write(
    'host.html',
    `<!doctype html><link rel="icon" href="data:,">
    <script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
    <iframe style="border: 0" ${attributes} src="${address.replaceAll('&', '&amp;')}"></iframe>`,
  );
  const { page, requests } = await newPage();
  await page.goto(
    address.startsWith('file:') ? new URL('host.html', onDisk).href : `${host.url}host.html`,
  );
  const frame = page.frames()[1];
  await frame.locator('canvas').first().waitFor();
  const fetched = () => requests.filter((url) => !/(host|embed)\.html/.test(url));
  return { page, frame, fetched };
}

const withQuery = (query: Record<string, string>) =>
  framed(`${onDisk}?${new URLSearchParams(query)}`);

const heard = (page: Page, type: string) =>
  page.evaluate<any[]>(
    `heard.filter(({ type }) => type === '${type}').map(({ detail }) => detail)`,
  );

const attributesOf = (frame: Frame) =>
  frame
    .locator('snake-game')
    .evaluate((game) =>
      Object.fromEntries(
        [...game.attributes]
          .filter(({ name }) => !/^(tabindex|data-)/.test(name))
          .map(({ name, value }) => [name, value]),
      ),
    );

describe.each([
  { place: 'a frame from another origin', address: () => `${own.url}embed.html`, sandbox: '' },
  { place: 'a sandbox', address: () => `${own.url}embed.html`, sandbox: 'sandbox="allow-scripts"' },
  { place: 'a frame from file://', address: () => onDisk, sandbox: '' },
])('in $place', ({ address, sandbox }) => {
  it('plays in its language, tells its parent, and shares a link that opens a race', async () => {
    const query = '?grid-size=12&seed=one&menu&share&lang=de-AT';
    const size = `width="500" height="500" ${sandbox}`;
    const { page, frame, fetched } = await framed(`${address()}${query}&token=mine`, size);
    expect(fetched()).toEqual([new URL('lang/de.js', address()).href]);
    await frame.getByRole('button', { name: 'Spielen' }).click();
    await page.keyboard.press('ArrowUp');
    await expect.poll(() => heard(page, 'snake-end'), patient).toMatchObject([{ reason: 'wall' }]);
    const [{ ticks, replay }] = await heard(page, 'snake-end');
    expect(await heard(page, 'snake-start')).toEqual([{ seed: 'one', tick: 0 }]);
    expect(await heard(page, 'snake-turn')).toEqual([{ direction: 'up', player: 0 }]);
    expect(await heard(page, 'snake-tick')).toHaveLength(ticks);
    expect(await heard(page, 'snake-error')).toEqual([]);

    // Where the frame may not write to the clipboard, the link comes in a field.
    await frame.evaluate('navigator.clipboard.writeText = () => Promise.reject(new Error())');
    const field = frame.getByLabel('Kopiere diesen Link');
    // The end screen ignores presses for a moment.
    while (!(await field.count())) await frame.getByRole('button', { name: 'Teilen' }).click();
    const link = await field.inputValue();
    expect(link).toBe(`${address()}${query}#snake=${replay}`);
    const friend = await framed(link, size);
    await friend.frame.getByText('Zu schlagen').waitFor();
  });
});

it('takes the keys at once as a page of its own', async () => {
  const { page } = await newPage();
  await page.goto(onDisk);
  await page.locator('canvas').waitFor();
  await page.keyboard.press('ArrowUp');
  await page.getByText('You hit the edge').first().waitFor();
});

it.each([
  [320, 480],
  [900, 300],
  [240, 700],
  [600, 120],
])('fills a frame of %i by %i, and does not scroll', async (width, height) => {
  const { frame } = await framed(onDisk, `width="${width}" height="${height}"`);
  const box = await frame
    .locator('[part=frame]')
    .evaluate((each) => each.getBoundingClientRect().toJSON());
  expect(Math.max(box.width / width, box.height / height)).toBeCloseTo(1, 1);
  expect(Math.min(box.left, box.top, width - box.right, height - box.bottom)).toBeGreaterThan(-1);
});

describe('a query', () => {
  it('sets every documented attribute', async () => {
    const manifest = readFileSync(join(root, 'packages/element/custom-elements.json'), 'utf8');
    const { attributes } = JSON.parse(manifest)
      .modules.flatMap((module) => module.declarations)
      .find((each) => each.tagName);
    const all = Object.fromEntries(attributes.map(({ name }) => [name, '']));
    expect(await attributesOf((await withQuery(all)).frame)).toEqual(all);
  });

  it('sets no other', async () => {
    const foreign = ['onfocus', 'style', 'hidden', 'id', 'bot', 'keys', 'gridSize', '__proto__'];
    const query = Object.fromEntries(foreign.map((name) => [name, 'x']));
    const { frame } = await withQuery({ ...query, theme: 'neon' });
    expect(await attributesOf(frame)).toEqual({ theme: 'neon' });
  });

  it('has its text shown as text', async () => {
    const play = '<img src="x.png">';
    const { frame, fetched } = await withQuery({ labels: JSON.stringify({ play }) });
    await frame.getByText(play).waitFor();
    expect([await frame.locator('img').count(), fetched()]).toEqual([0, []]);
  });

  it.each(['../host', 'lang/de', 'sv', 'constructor'])(
    'loads no file for lang=%s',
    async (lang) => {
      const { frame, fetched } = await withQuery({ lang });
      await frame.getByText('Play', { exact: true }).waitFor();
      expect(fetched()).toEqual([]);
    },
  );

  it('loads Traditional Chinese for lang=zh-HK', async () => {
    const { frame } = await withQuery({ lang: 'zh-HK' });
    await frame.getByText('開始', { exact: true }).waitFor();
  });

  it('loads no image, and the parent hears why', async () => {
    const { page, frame, fetched } = await withQuery({ 'head-sprite': 'head.png', theme: 'lcd' });
    await expect
      .poll(() => heard(page, 'snake-error'), patient)
      .toMatchObject([{ attribute: 'head-sprite', value: 'head.png' }]);
    expect([await attributesOf(frame), fetched()]).toEqual([{ theme: 'lcd' }, []]);
  });
});

it('is in English when its language file is missing', async () => {
  const { page } = await newPage();
  await page.route('**/lang/fr.js', (route) => route.abort());
  await page.goto(`${own.url}embed.html?lang=fr`);
  await page.getByText('Play', { exact: true }).waitFor();
});

it('has a policy that refuses other scripts, and images', async () => {
  const { page } = await newPage();
  await page.goto(`${own.url}embed.html`);
  await page.evaluate(`refused = [];
    addEventListener('securitypolicyviolation', (event) => refused.push(event.effectiveDirective));
    document.body.insertAdjacentHTML('beforeend', '<img src="x.png" onerror="ran = 1">')`);
  await expect
    .poll(() => page.evaluate('refused'), patient)
    .toEqual(expect.arrayContaining(['img-src', 'script-src-attr']));
});
