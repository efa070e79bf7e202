import { rmSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';

// A classic script is read in its page's encoding, which need not be UTF-8.
export const minify = ({ isQuick = false } = {}) =>
  terser({ ecma: 2020, compress: !isQuick && { passes: 3 }, format: { ascii_only: true } });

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
 * @param {{ isQuick?: boolean }} [options] A quick build is a little larger, and has no source map.
 * @returns {import('rollup').RollupOptions}
 */
export function singleFile(input, file, { isQuick = false } = {}) {
  return {
    input,
    // Without exports it needs no global name, which could clash with one of the page's.
    preserveEntrySignatures: false,
    output: { file, format: 'iife', sourcemap: !isQuick },
    plugins: [nodeResolve(), minifyTemplates(), minify({ isQuick })],
  };
}
