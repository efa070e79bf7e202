// Prints the gzipped size of what a page loads, and fails if one is over its ceiling.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { rollup } from 'rollup';
import { minify } from '../build/rollup.js';
import { root } from '../workspace.js';

// Neither meets its target: docs/performance.md says where the bytes go. The ceilings stop growth.
const budgets = [
  { name: 'snake-game.min.js', target: 21_800, ceiling: 40_600, code: singleFile },
  { name: 'createGame alone', target: 6_000, ceiling: 9_900, code: createGameAlone },
];

function singleFile(): Promise<string> {
  return readFile(join(root, 'packages/element/dist/snake-game.min.js'), 'utf8');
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

for (const { name, target, ceiling, code } of budgets) {
  const bytes = gzipSync(await code(), { level: 9 }).length;
  const against = (limit: number): string => `${bytes > limit ? 'OVER' : 'within'} ${limit}`;
  console.log(
    `${name}: ${bytes} bytes gzipped; target: ${against(target)}; ceiling: ${against(ceiling)}`,
  );
  if (bytes > ceiling) process.exitCode = 1;
}
