// Installs what the three packages and the given folders need, and nothing else.
// Then it builds the three packages, unless it is given --no-build.
import { parseArgs } from 'node:util';
import { run } from '../run.js';

const { values, positionals: asked } = parseArgs({
  options: { 'no-build': { type: 'boolean' } },
  allowPositionals: true,
});
const shipped = ['packages/core', 'packages/element', 'packages/contest'];
const folders = [...shipped, ...(asked.length ? asked : ['packages/*'])];

run('npx', [
  ...['--yes', 'pnpm@10.34.11', 'install', '--frozen-lockfile', '--prod=false'],
  ...['--filter=snake', ...folders.map((folder) => `--filter=./${folder}`)],
]);
if (!values['no-build']) run('npm', ['run', 'build']);
