import { transformSync } from 'esbuild';
import { floor } from './floor.js';

// esbuild has no table for Samsung Internet, whose syntax is that of the Chrome in the floor.
const engines = [...floor]
  .filter(([name]) => name !== 'samsung')
  .map(([name, version]) => `${name.replace('ios_saf', 'ios')}${version}`);

/** The first line of a script that a browser of the floor cannot parse, if there is one. */
export function syntaxAboveFloor(code: string): string | undefined {
  const lines = (target: string[]) => transformSync(code, { target }).code.split('\n');
  // What esbuild would rewrite for the floor is what the floor lacks.
  const rewritten = new Set(lines(engines));
  return lines(['esnext'])
    .find((line) => !rewritten.has(line))
    ?.trim();
}
