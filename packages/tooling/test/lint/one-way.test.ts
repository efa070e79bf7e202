import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, it, onTestFinished } from 'vitest';
import { importsOneWay } from '../../src/lint/one-way.js';

const declares = 'export const value = 1; export type Shape = 1;';

/** The rules that a package breaks, once these files are added to it. */
async function brokenBy(files: Record<string, string>) {
  const cwd = mkdtempSync(join(tmpdir(), 'snake-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const base = ['first.ts', 'low/a.ts', 'high/a.ts', 'index.ts'].map((path) => [path, declares]);
  for (const [path, text] of [...base, ...Object.entries(files)]) {
    mkdirSync(dirname(join(cwd, 'src', path)), { recursive: true });
    writeFileSync(join(cwd, 'src', path), text);
  }
  const order = importsOneWay(join(cwd, 'src'), ['first.ts', 'low', 'high']);
  const eslint = new ESLint({
    cwd,
    overrideConfigFile: true,
    overrideConfig: [ts.configs.base, ...order],
  });
  const results = await eslint.lintFiles('src');
  return [...new Set(results.flatMap(({ messages }) => messages.map(({ ruleId }) => ruleId)))];
}

it('lets a file import from its own folder and from all that stands before it', async () => {
  const files = {
    'high/b.ts': "import './a.js'; import '../low/a.js'; import '../first.js';",
    'class.ts': "import './high/a.js'; import './index.js';",
  };
  expect(await brokenBy(files)).toEqual([]);
});

it.each([
  ['low/b.ts', "import { value } from '../high/a.js'; value;"],
  ['low/b.ts', "import type { Shape } from '../high/a.js';"],
  ['low/b.ts', "export type { Shape } from '../high/a.js';"],
  ['low/deep/b.ts', "await import('../../high/a.js');"],
  ['high/b.ts', "import type { Shape } from '../index.js';"],
  ['first.ts', "import type { Shape } from './low/a.js';"],
])('refuses in %s: %s', async (path, text) => {
  expect(await brokenBy({ [path]: text })).toEqual(['import-x/no-restricted-paths']);
});

it('refuses a type that is imported in place', async () => {
  const files = { 'low/b.ts': "export type B = import('../high/a.js').Shape;" };
  expect(await brokenBy(files)).toContain('@typescript-eslint/consistent-type-imports');
});

it('refuses a circle within a folder', async () => {
  const files = {
    'low/b.ts': "import { c } from './c.js'; export const b = () => c;",
    'low/c.ts': "import { b } from './b.js'; export const c = () => b;",
  };
  expect(await brokenBy(files)).toEqual(['import-x/no-cycle']);
});

it('refuses a folder that is not listed', async () => {
  expect(await brokenBy({ 'stray/a.ts': declares })).toEqual(['no-restricted-syntax']);
});
