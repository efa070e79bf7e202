import { rmSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import typescript from '@rollup/plugin-typescript';
import { cssOptions } from './css-options.js';
import { minify } from './minify.js';

/** One space stays of each run, so that a tag holds the same text from any build. */
const minifyOptions = { conservativeCollapse: true, minifyCSS: cssOptions };

/**
 * ES modules with declarations and source maps.
 * @param {import('rollup').InputOption} input
 * @param {import('rollup').OutputOptions} [output]
 * @returns {import('rollup').RollupOptions}
 */
export function modules(input, output) {
  return {
    input,
    external: /^(@snake\/|lit($|\/))/,
    output: { dir: 'dist', sourcemap: true, ...output },
    plugins: [
      { name: 'clean', renderStart: () => rmSync('dist', { recursive: true, force: true }) },
      typescript({
        // Other packages are read as they ship, not from their source.
        paths: {},
        rootDir: 'src',
        outDir: 'dist',
        // That is the job of `npm run typecheck`.
        noCheck: true,
        declaration: true,
        inlineSources: true,
      }),
    ],
  };
}

/**
 * A built module and all its imports in one function, which runs as a classic script or a module.
 * @param {string} input
 * @param {string} file
 * @param {{ privateNames?: readonly string[], sourcemap?: boolean, strict?: boolean }} [options]
 * @returns {import('rollup').RollupOptions}
 */
export function singleFile(input, file, { privateNames, sourcemap = false, strict = true } = {}) {
  return {
    input,
    // Without exports it needs no global name, which could clash with one of the page's.
    preserveEntrySignatures: false,
    output: { file, format: 'iife', sourcemap, strict },
    plugins: [nodeResolve(), minifyTemplates({ options: { minifyOptions } }), minify(privateNames)],
  };
}
