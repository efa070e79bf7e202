import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../workspace.js';

export interface Page {
  /** From the root of the repository, such as `docs/core.md`. */
  path: string;
  text: string;
}

function pagesIn(folder: string): Page[] {
  return readdirSync(join(root, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name))
    .map((path) => ({ path, text: readFileSync(join(root, path), 'utf8') }));
}

function pagesUnder(folder: string): Page[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap((entry) => pagesIn(join(folder, entry.name)));
}

/** The pages that document the library. */
export const manualPages = () => [...pagesIn('.'), ...pagesIn('docs'), ...pagesUnder('packages')];

export const examplePages = () => [...pagesIn('examples'), ...pagesUnder('examples')];
