// Usage: npm run bench -- [--quick] [suite ...]
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import type { Settings } from './measure.js';

type Suite = () => Promise<{ run(settings: Settings): void | Promise<void> }>;

const suites: Record<string, Suite> = {
  ticks: () => import('./core/ticks.js'),
  stored: () => import('./core/stored.js'),
  memory: () => import('./core/memory.js'),
  calls: () => import('./core/calls.js'),
  modes: () => import('./core/modes.js'),
  bots: () => import('./bots/index.js'),
  contest: () => import('./contest/index.js'),
  play: () => import('./page/play.js'),
  looks: () => import('./page/looks.js'),
  arcade: () => import('./page/arcade.js'),
  rest: () => import('./page/rest.js'),
  loader: () => import('./page/loader.js'),
  changes: () => import('./page/changes.js'),
  present: () => import('./page/present.js'),
  parts: () => import('./page/parts.js'),
};

const { values, positionals } = parseArgs({
  options: { quick: { type: 'boolean', default: false }, child: { type: 'boolean' } },
  allowPositionals: true,
});
const names = positionals.length ? positionals : Object.keys(suites);
const unknown = names.find((name) => !Object.hasOwn(suites, name));
if (unknown) throw new Error(`No suite "${unknown}": use ${Object.keys(suites).join(', ')}`);

if (!values.child)
  console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model ?? '?'}`);
for (const name of names) {
  if (values.child) {
    await (await suites[name]?.())?.run({ quick: values.quick });
    continue;
  }
  // A process each, so that no suite runs on code that was optimised for another.
  const flags = values.quick ? ['--child', '--quick'] : ['--child'];
  execFileSync(process.execPath, [...process.execArgv, import.meta.filename, ...flags, name], {
    stdio: 'inherit',
  });
}
