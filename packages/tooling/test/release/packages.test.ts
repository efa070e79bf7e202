import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium, serveFolder } from '@snake/tooling/pages';
import { beforeAll, describe, expect, it } from 'vitest';
import { root } from '../../src/workspace.js';
import { expectPlayable, screenshot } from './player.js';
import { attempt, scratchFolder, shell } from './scratch.js';

const tooling = join(root, 'packages/tooling');
const packages = ['core', 'element', 'contest'];
const packed = scratchFolder();
const tarball = (name: string) =>
  join(
    packed,
    readdirSync(packed).find((file) => file.includes(name))!,
  );

beforeAll(() => {
  const folders = packages.map((name) => `./packages/${name}`).join(' ');
  shell(`npm pack --ignore-scripts ${folders} --pack-destination "${packed}"`, root);
});

describe.each(packages)('the %s tarball', (name) => {
  it('passes publint', () => {
    const { status, output } = attempt(
      `npx --no -- publint run --strict "${tarball(name)}"`,
      tooling,
    );
    expect(status, output).toBe(0);
  });

  it('passes attw', () => {
    // The single files are for a page: they export nothing and have no types.
    const files = 'snake-game.min.js snake-arcade.min.js snake-loader.js embed.html';
    const flags = `--profile esm-only --exclude-entrypoints ${files}`;
    const { status, output } = attempt(`npx --no -- attw "${tarball(name)}" ${flags}`, tooling);
    expect(status, output).toBe(0);
  });
});

describe.each([
  {
    source: 'the tarballs',
    specifiers: () => packages.map((name) => `"${tarball(name)}"`).join(' '),
  },
  { source: 'a git URL', specifiers: () => `"git+${pathToFileURL(root).href}"` },
])('an empty project that installs $source', ({ specifiers }) => {
  const project = scratchFolder();

  beforeAll(() => {
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    shell(`npm install --no-audit --no-fund ${specifiers()}`, project);
    cpSync(join(import.meta.dirname, 'consumer'), project, { recursive: true });
    shell(`npx --no -- vite build "${project}"`, tooling);
  });

  it.each(packages)('gets the README and licence of the %s', (name) => {
    const files = readdirSync(join(project, 'node_modules/@snake', name));
    expect(files).toEqual(expect.arrayContaining(['README.md', 'LICENSE']));
  });

  it('plays and verifies a game in Node', () => {
    expect(JSON.parse(shell('node play.js', project))).toMatchObject({ ok: true, status: 'won' });
  });

  it('plays the same league in Node and in a bundled page', async ({ onTestFinished }) => {
    const inNode = JSON.parse(shell('node league.js', project));
    expect(inNode.games[0].faults).toMatchObject([{ file: 'prober', line: 6, tick: 9 }]);
    const [site, browser] = await Promise.all([
      serveFolder(join(project, 'dist')),
      launchChromium(),
    ]);
    onTestFinished(() => Promise.all([site.close(), browser.close()]).then());
    const page = await browser.newPage();
    const logged = page.waitForEvent('console', {
      predicate: (line) => line.type() === 'log',
      timeout: 0,
    });
    await page.goto(`${site.url}league.html`);
    expect(JSON.parse((await logged).text())).toEqual(inNode);
  });

  it('has the snake-contest command', () => {
    for (const name of ['a.js', 'b.js'])
      writeFileSync(join(project, name), 'export default () => {}');
    expect(
      shell(`${join('node_modules/.bin/snake-contest')} a.js b.js --seeds 1`, project),
    ).toContain('2 games');
    expect(readFileSync(join(project, 'contest.html'), 'utf8')).toContain('<snake-game');
  });

  it('imports the element on a server, without a warning', () => {
    expect(shell('node server.js', project)).toBe('function');
  });

  it('type-checks against the declarations', () => {
    const tsc = join(root, 'node_modules/typescript/bin/tsc');
    expect(shell(`node "${tsc}" --noEmit --strict --module nodenext typed.ts`, project)).toBe('');
  });

  it('plays a production bundle', async ({ onTestFinished }) => {
    const site = await serveFolder(join(project, 'dist'));
    onTestFinished(site.close);
    await expectPlayable(site.url);
  });

  const classicPage = pathToFileURL(join(project, 'classic.html')).href;

  it('plays the single file as a classic script, from file://', () => expectPlayable(classicPage));

  it('has a single file that reads the same in a page of any encoding', () => {
    const file = join(project, 'node_modules/@snake/element/dist/snake-game.min.js');
    expect(readFileSync(file).every((byte) => byte < 128)).toBe(true);
  });

  // Only the single file has its HTML and CSS minified, and the browser tests run on the source.
  // Both pages are in German, so this also shows that a bundler keeps a language's import.
  it('shows the same pixels from the single file as from the modules', async ({
    onTestFinished,
  }) => {
    const site = await serveFolder(join(project, 'dist'));
    onTestFinished(site.close);
    expect(await screenshot(classicPage)).toEqual(await screenshot(site.url));
  });
});
