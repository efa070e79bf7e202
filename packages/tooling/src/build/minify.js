import swc from '@swc/core';
import { minifySync } from 'oxc-minify';

/**
 * Three passes, since each minifier finds what the other misses.
 * @param {readonly string[]} [privateNames] The properties that may be renamed.
 * @returns {import('rollup').Plugin[]}
 */
export function minify(privateNames = []) {
  const properties = new RegExp(`^(${privateNames.join('|').replaceAll('$', '\\$')})$`);
  let notice = '';

  return [
    {
      name: 'compress',
      renderChunk(code, _, { format, sourcemap }) {
        notice = licenseNoticeOf(code);
        return swc.minifySync(code, {
          ecma: 2022,
          module: format === 'es',
          // What is turned off here would shorten the text, but leave gzip less to repeat.
          compress: { passes: 3, sequences: false, collapse_vars: false, inline: 0 },
          mangle: false,
          sourceMap: !!sourcemap,
        });
      },
    },
    {
      name: 'rename-properties',
      renderChunk(code, { fileName }, { format, sourcemap }) {
        const { errors, ...result } = minifySync(fileName, code, {
          module: format === 'es',
          compress: { target: 'es2022' },
          mangleProps: { include: properties },
          sourcemap: !!sourcemap,
        });
        for (const { message } of errors) this.error(message);
        return { code: result.code, map: JSON.stringify(result.map) };
      },
    },
    {
      name: 'rename-variables',
      renderChunk: (code, _, { format, sourcemap }) =>
        swc.minifySync(code, {
          ecma: 2022,
          module: format === 'es',
          compress: false,
          mangle: true,
          // A classic script is read in its page's encoding, which need not be UTF-8.
          format: { asciiOnly: true, comments: false, preamble: notice },
          sourceMap: !!sourcemap,
        }),
    },
  ];
}

/**
 * One comment that says all that the license comments of some code say. Each file of Lit has one.
 * @param {string} code
 */
function licenseNoticeOf(code) {
  const comments = code.match(/@license[^]*?\*\//g) ?? [];
  const lines = new Set(comments.flatMap((comment) => comment.match(/\b[^\n]+/g) ?? []));
  return lines.size ? `/*! @${[...lines].join(' ')} */` : '';
}
