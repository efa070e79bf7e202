import { readFileSync } from 'node:fs';
import { join, normalize } from 'node:path';
import { root, sources } from '../workspace.js';

const importBuilt = (/** @type {string} */ file) =>
  `import ${JSON.stringify(join(root, 'packages/element/dist', file))};`;

/**
 * What a test loads in place of an entry of the element, so that it runs on the minified files.
 * They bring the tag and the arcade. The test's own imports, such as `createGame` and
 * `registerMode`, stay the source's, as on a page where a bundle meets those files.
 * @param {string} file
 * @returns {string | undefined}
 */
export function minifiedEntry(file) {
  if (normalize(file) === sources.get('@snake/element')) {
    return `${importBuilt('snake-game.min.js')} ${readFileSync(file, 'utf8')}
      if (customElements.get('snake-game') === SnakeGame) throw new Error('The tag is not minified');
      // The tag throws the class of its own copy of the core.
      import { SnakeError } from '@snake/core';
      Object.defineProperty(SnakeError, Symbol.hasInstance, { value: (error) => error?.name === 'SnakeError' });`;
  }
  if (normalize(file) === sources.get('@snake/element/arcade')) {
    return `export * from '../index.js'; ${importBuilt('snake-arcade.min.js')}
      export { builtInModes } from './looks/index.js';`;
  }
  return undefined;
}
