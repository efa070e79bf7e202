import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import * as modes from '@snake/core/modes';
import { rollup } from 'rollup';
import { expect, it } from 'vitest';
import { minify } from '../../src/build/minify.js';
import { root } from '../../src/workspace.js';

const core = join(root, 'packages/core');
const names = Object.keys(modes);

/** The minified bundle of some exports of the built package, by the file that has them. */
async function bundle(exports: Record<string, string>): Promise<string> {
  const entry = Object.entries(exports)
    .map(([file, list]) => `export ${list} from ${JSON.stringify(join(core, 'dist', file))};`)
    .join('');
  const build = await rollup({
    input: 'entry',
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === 'entry' ? id : null),
        load: (id) => (id === 'entry' ? entry : null),
      },
      nodeResolve(),
      minify(),
    ],
  });
  return (await build.generate({})).output[0].code;
}

const modesIn = (code: string) =>
  names.filter((name) => new RegExp(`name:["\`]${name}["\`]`).test(code));

it.each(names)('bundles only %s when that is imported', async (name) => {
  expect(modesIn(await bundle({ 'modes/index.js': `{ ${name} }` }))).toEqual([name]);
});

it('bundles no mode with the core, and all twenty, with their earlier versions, in 10 kB more', async () => {
  const plain = await bundle({ 'index.js': '*' });
  const all = await bundle({ 'index.js': '*', 'modes/index.js': '*' });
  expect(modesIn(plain)).toEqual([]);
  expect(modesIn(all)).toEqual(names);
  expect(gzipSync(all).length - gzipSync(plain).length).toBeLessThanOrEqual(10_000);
});
