import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { singleFile } from './rollup.js';

/**
 * A built module and all its imports inside an HTML page. The module takes the place of the
 * template's empty `<script>`, and its hash that of `SCRIPT_HASH` in the page's security policy.
 * @param {string} input
 * @param {string} template
 * @param {string} file
 * @param {readonly string[]} privateNames
 * @returns {import('rollup').RollupOptions}
 */
export function singlePage(input, template, file, privateNames) {
  /** @type {import('rollup').Plugin} */
  const inPage = {
    name: 'in-page',
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk') continue;
        const { code } = chunk;
        if (/<\/script|<!--/i.test(code)) this.error('HTML would misread the end of this script');
        chunk.code = readFileSync(template, 'utf8')
          .replace('SCRIPT_HASH', `sha256-${createHash('sha256').update(code).digest('base64')}`)
          .replace('<script></script>', () => `<script>${code}</script>`);
      }
    },
  };
  const options = singleFile(input, file, { privateNames });
  return { ...options, plugins: [options.plugins, inPage] };
}
