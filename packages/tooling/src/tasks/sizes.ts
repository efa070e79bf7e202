// Prints the gzipped size of what a page loads, and fails if one is over its ceiling.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { rollup } from 'rollup';
import { minify } from '../build/minify.js';
import { root } from '../workspace.js';

/** Each ceiling is just above its size, so that growth is a decision. */
const budgets = [
  { name: 'snake-game.min.js', ceiling: 72_400, code: () => built('snake-game.min.js') },
  { name: 'snake-arcade.min.js', ceiling: 111_500, code: () => built('snake-arcade.min.js') },
  { name: 'snake-loader.js', ceiling: 1_700, code: () => built('snake-loader.js') },
  { name: 'createGame alone', ceiling: 18_000, code: createGameAlone },
];

function built(file: string): Promise<string> {
  return readFile(join(root, 'packages/element/dist', file), 'utf8');
}

async function createGameAlone(): Promise<string> {
  const core = join(root, 'packages/core/dist/index.js');
  const bundle = await rollup({
    input: 'entry',
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === 'entry' ? id : null),
        load: (id) =>
          id === 'entry' ? `export { createGame } from ${JSON.stringify(core)}` : null,
      },
      minify(),
    ],
  });
  return (await bundle.generate({})).output[0].code;
}

for (const { name, ceiling, code } of budgets) {
  const bytes = gzipSync(await code(), { level: 9 }).length;
  console.log(`${name}: ${bytes} bytes gzipped, ${bytes > ceiling ? 'OVER' : 'within'} ${ceiling}`);
  if (bytes > ceiling) process.exitCode = 1;
}
