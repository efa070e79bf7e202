import { readdirSync } from 'node:fs';
import { resolve, sep } from 'node:path';

const ORDERED = '\0ordered';

/**
 * The modules of a part: a package, or a pattern for files in `dist`, or for folders there. Styles
 * belong to no folder, since they are most like each other. Nor does an index, which may have side effects.
 * @param {string} part
 */
function modulesOf(part) {
  const pattern = RegExp(`^${part}(/[^/]+(?<!styles|index))?\\.js$`);
  const files = readdirSync('dist', { recursive: true, encoding: 'utf8' }).filter((file) =>
    pattern.test(file.replaceAll(sep, '/')),
  );
  return files.length ? files.sort().map((file) => resolve('dist', file)) : [part];
}

/**
 * Lays out a single file part by part. gzip looks back only 32 kB, so like code is smaller beside
 * like. The parts have no side effects, so any order works, and what is not used is dropped.
 * @param {string} order The parts, with white space between them.
 * @param {import('rollup').RollupOptions} singleFile
 * @returns {import('rollup').RollupOptions}
 */
export function inOrder(order, { input, plugins, ...options }) {
  /** @type {import('rollup').Plugin} */
  const entry = {
    name: 'in-order',
    resolveId: (id) => (id === ORDERED ? id : null),
    load(id) {
      if (id !== ORDERED) return null;
      const first = order.split(/\s+/).flatMap(modulesOf);
      const all = [...first, resolve(/** @type {string} */ (input))];
      return all.map((module) => `import ${JSON.stringify(module)};`).join('');
    },
  };
  return { ...options, input: ORDERED, plugins: [entry, plugins] };
}
