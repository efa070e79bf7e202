import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { minifySync } from 'oxc-minify';

const { resolve } = createRequire(import.meta.url);

export const readFromPackage = (id) => readFileSync(resolve(id));

export const licenseOf = (name) =>
  `${name}:\n${readFileSync(join(dirname(resolve(`${name}/package.json`)), 'LICENSE'), 'utf8')}`;

/** Writes the module behind `#embedded/NAME`, whose default export is this text. */
export function embed(name, text, licenses = []) {
  const notice = licenses.length ? `/*! ${licenses.join('\n')} */\n` : '';
  mkdirSync('dist/embedded', { recursive: true });
  writeFileSync(`dist/embedded/${name}.js`, `${notice}export default ${JSON.stringify(text)};\n`);
}

/** Bundles `dist/NAME/main.js` as one script, and embeds that. Its default export becomes `var NAME`. */
export const embeddedScript = (name, licenses) => ({
  input: `dist/${name}/main.js`,
  output: { dir: 'dist/embedded', format: 'iife', name, inlineDynamicImports: true },
  plugins: [
    nodeResolve({ browser: true }),
    {
      name: 'embed',
      // Emscripten asks where it is, to fetch what we hand it.
      resolveImportMeta: () => "''",
      generateBundle(_, bundle) {
        const [[file, { code }]] = Object.entries(bundle);
        embed(name, minifySync(file, code, { compress: { target: 'es2022' } }).code, licenses);
        Reflect.deleteProperty(bundle, file);
      },
    },
  ],
});
