import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import Slugger from 'github-slugger';
import { marked } from 'marked';
import { expect, it } from 'vitest';
import { examplePages, manualPages } from '../../src/docs/manual.js';
import { root } from '../../src/workspace.js';
import { tagsIn, tokensIn } from './markup.js';

function anchorsIn(file: string) {
  const slugger = new Slugger();
  return tokensIn(readFileSync(file, 'utf8'), 'heading').map(
    ({ text }) => `#${slugger.slug(text)}`,
  );
}

function brokenLinks(path: string, text: string) {
  return tagsIn(marked.parse(text, { async: false }))
    .flatMap(({ attributes }) => attributes.href ?? attributes.src ?? attributes.srcset ?? [])
    .filter((link) => {
      const url = new URL(link, pathToFileURL(join(root, path)));
      if (url.protocol !== 'file:') return false;
      const file = fileURLToPath(url);
      if (!existsSync(file)) return true;
      return url.hash && file.endsWith('.md') && !anchorsIn(file).includes(decodeURI(url.hash));
    });
}

it.each([...manualPages(), ...examplePages()])('$path has no broken link', ({ path, text }) => {
  expect(brokenLinks(path, text)).toEqual([]);
});

it('finds a missing page, heading and image', () => {
  const text = '[a](LICENSE) [b](gone.md) [c](packages/core/README.md#gone) <img src="gone.png">';
  expect(brokenLinks('README.md', text)).toEqual([
    'gone.md',
    'packages/core/README.md#gone',
    'gone.png',
  ]);
});
