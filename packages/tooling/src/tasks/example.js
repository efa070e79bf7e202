// Sets up one example and starts it.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { run } from '../run.js';
import { root } from '../workspace.js';

const [asked = '', ...args] = process.argv.slice(2);
const name = basename(asked);
const names = readdirSync(join(root, 'examples'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

if (!names.includes(name)) {
  console.error(`Name an example: npm run example ${names.join(' | ')}`);
  process.exit(1);
}
run('npm', ['run', 'setup', '--', `examples/${name}`]);
run('npm', ['start', '--', ...args], { cwd: join(root, 'examples', name) });
