import { dirname, join, normalize } from 'node:path';
import { build } from 'esbuild';
import { root, sources } from '../workspace.js';

const entries = [...sources].filter(([id]) => id.startsWith('@snake/core')).map(([, file]) => file);

/** @type {import('esbuild').Plugin} */
const otherEntries = {
  name: 'other-entries',
  setup: (bundler) =>
    bundler.onResolve({ filter: /index\.js$/ }, ({ path, resolveDir }) => {
      const file = join(resolveDir, path).replace(/js$/, 'ts');
      return entries.includes(file) ? { path: file, external: true } : undefined;
    }),
};

/**
 * Gives Vitest each entry of the core's source as one module. It reaches every import through a
 * getter, which makes a game that is spread over many modules several times slower.
 * @type {import('vite').Plugin}
 */
export const wholeCore = {
  name: 'whole-core',
  enforce: 'pre',
  async load(id) {
    if (!entries.includes(normalize(id))) return undefined;
    const { outputFiles, metafile } = await build({
      absWorkingDir: root,
      entryPoints: [id],
      outdir: dirname(id),
      plugins: [otherEntries],
      bundle: true,
      write: false,
      metafile: true,
      sourcemap: 'external',
      format: 'esm',
    });
    for (const input of Object.keys(metafile.inputs)) this.addWatchFile(join(root, input));
    const [map, code = ''] = outputFiles.map(({ text }) => text);
    return { code, map };
  },
};
