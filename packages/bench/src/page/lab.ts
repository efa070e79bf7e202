import { copyFile, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launchChromium, serveFolder } from '@snake/tooling/pages';
import { build, type Plugin } from 'esbuild';
import { Tab, type Screen } from './tab.js';

const sources = join(import.meta.dirname, 'browser');
const singleFiles = ['snake-game.min', 'snake-arcade.min', 'snake-loader'].map((name) =>
  createRequire(import.meta.url).resolve(`@snake/element/${name}.js`),
);

/** The major version of React that each peer was written for. */
const reactFor: Record<string, number> = {
  'react-game-snake.ts': 16,
  'snake-game-react.ts': 17,
  'react-snake-lib.ts': 18,
};

/** snek imports its pictures as a site builder gives them. */
const pictures: Plugin = {
  name: 'pictures',
  setup(bundler) {
    bundler.onLoad({ filter: /\.svg$/ }, async ({ path }) => {
      const src = `data:image/svg+xml,${encodeURIComponent(await readFile(path, 'utf8'))}`;
      return { contents: `export default ${JSON.stringify({ src })}` };
    });
  },
};

function bundle(entry: string, outdir: string): Promise<unknown> {
  const react = reactFor[basename(entry)];
  return build({
    entryPoints: [entry],
    outdir,
    absWorkingDir: sources,
    bundle: true,
    minify: true,
    format: 'esm',
    legalComments: 'none',
    alias: react ? { react: `react-${react}`, 'react-dom': `react-dom-${react}` } : {},
    plugins: [pictures],
  });
}

/** Chromium, and a site with the built element and everything in `browser/`. */
export interface Lab {
  readonly version: string;
  /** Lends a fresh, empty page with a process of its own. */
  visit<Result>(screen: Screen, use: (tab: Tab) => Promise<Result>): Promise<Result>;
  gzippedBytes(script: string): Promise<number>;
}

export async function withLab(use: (lab: Lab) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'snake-bench-'));
  const site = await serveFolder(folder);
  const browser = await launchChromium();
  try {
    const files = await readdir(sources, { recursive: true });
    const entries = files.filter((file) => /(?<!\.d)\.ts$/.test(file));
    await Promise.all(entries.map((file) => bundle(join(sources, file), folder)));
    for (const file of singleFiles) await copyFile(file, join(folder, basename(file)));
    await writeFile(join(folder, 'index.html'), '<!doctype html><body style="margin:0">');
    await use({
      version: `Chromium ${browser.version()}`,
      visit: (screen, useTab) => Tab.visit(browser, site.url, screen, useTab),
      gzippedBytes: async (script) =>
        gzipSync(await readFile(join(folder, `${script}.js`)), { level: 9 }).length,
    });
  } finally {
    await browser.close();
    await site.close();
    await rm(folder, { recursive: true });
  }
}
