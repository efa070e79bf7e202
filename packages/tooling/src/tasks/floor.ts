// Holds the styles, and the syntax of the built scripts, to the browser floor. ESLint holds the APIs.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { defaultStrategy } from '@lit-labs/rollup-plugin-minify-html-literals/lib/strategy.js';
import { SnakeGame } from '@snake/element/class';
import { styles as arcadeStyles } from '../../../element/dist/arcade/styles.js';
import { cssOptions } from '../build/css-options.js';
import { stylesAboveFloor } from '../lint/floor-styles.js';
import { syntaxAboveFloor } from '../lint/floor-syntax.js';
import { root } from '../workspace.js';

/** What Safari can ignore: it has no forced colours and no scroll anchoring, and on iOS no mouse pointer. */
const extras = [
  'forced-color-adjust',
  'forced-color-adjust: none',
  'cursor: pointer',
  'cursor: progress',
  'cursor: not-allowed',
  'overflow-anchor',
  'overflow-anchor: none',
];

function scriptsOf(name: string): string[] {
  const dist = join(root, 'packages', name, 'dist');
  return readdirSync(dist, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.js'))
    .map((path) => join(dist, path));
}

function fail(place: string, problem: string): void {
  console.error(`${place}: ${problem}`);
  process.exitCode = 1;
}

for (const file of ['core', 'element', 'contest'].flatMap(scriptsOf)) {
  const line = syntaxAboveFloor(readFileSync(file, 'utf8'));
  if (line) fail(relative(root, file), `a browser of the floor cannot parse: ${line}`);
}

// The styles are read as values, since the themes' are generated.
const sheets = [SnakeGame.styles, arcadeStyles].flat(Infinity) as { cssText: string }[];
for (const { cssText } of sheets) {
  const minified = defaultStrategy.minifyCSS?.(cssText, cssOptions) ?? '';
  for (const problem of stylesAboveFloor(cssText, extras))
    fail('The styles of the element', problem);
  for (const problem of stylesAboveFloor(minified, extras))
    fail('The styles of the single files', problem);
}
