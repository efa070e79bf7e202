import { readFileSync } from 'node:fs';
import { createRequire, SourceMap, type SourceMapPayload } from 'node:module';
import { gzipSync } from 'node:zlib';
import { printTable } from '../report.js';

function partOf(source: string): string {
  if (source.includes('node_modules')) return 'Lit';
  if (source.includes('core/dist')) return source.includes('bots') ? 'survivor' : 'core';
  return source.includes('/') ? source.replace(/\/.*/, '') : 'class and events';
}

const gzipped = (text: string): number => gzipSync(text, { level: 9 }).length;

/** What the single file would save without each part: its source map says whose each byte is. */
export function run(): void {
  const file = createRequire(import.meta.url).resolve('@snake/element/snake-game.min.js');
  const code = readFileSync(file, 'utf8');
  const map = new SourceMap(JSON.parse(readFileSync(`${file}.map`, 'utf8')) as SourceMapPayload);
  const letters = code.split('\n').flatMap((line, row) =>
    `${line}\n`.split('').map((letter, column) => {
      const entry = map.findEntry(row, column);
      return { letter, part: 'originalSource' in entry ? partOf(entry.originalSource) : 'Lit' };
    }),
  );
  const whole = gzipped(code);
  const rows = [...new Set(letters.map(({ part }) => part))].map((part) => {
    const rest = letters.filter((other) => other.part !== part).map(({ letter }) => letter);
    return [part, whole - gzipped(rest.join(''))] as const;
  });
  printTable(
    `Parts of the single file's ${whole} gzipped bytes`,
    ['Part', 'Bytes'],
    rows.sort((a, b) => b[1] - a[1]).map((row) => [...row]),
  );
}
