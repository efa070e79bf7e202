// Installs what the two packages and the given folders need, and nothing else.
import { run } from '../run.js';

const asked = process.argv.slice(2);
const folders = ['packages/core', 'packages/element', ...(asked.length ? asked : ['packages/*'])];

run('npx', [
  ...['--yes', 'pnpm@10.34.11', 'install', '--frozen-lockfile', '--prod=false'],
  ...['--filter=snake', ...folders.map((folder) => `--filter=./${folder}`)],
]);
run('npm', ['run', 'build']);
