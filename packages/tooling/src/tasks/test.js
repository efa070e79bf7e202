// Runs the unit tests and the browser tests side by side. Only the first need the build.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { root } from '../workspace.js';

/**
 * @param {string} command
 * @param {'inherit' | 'pipe'} stdio
 */
async function attempt(command, stdio) {
  const child = spawn(command, { cwd: root, shell: true, stdio: ['ignore', stdio, stdio] });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream?.setEncoding('utf8').on('data', (/** @type {string} */ text) => (output += text));
  await once(child, 'close');
  return { command, output, hasPassed: child.exitCode === 0 };
}

const results = await Promise.all([
  attempt('npm run build && npm run test:unit', 'inherit'),
  // Its report waits for the other's, so that the two do not mix.
  attempt('npm run test:browser', 'pipe'),
]);
for (const { output } of results) process.stdout.write(output);
for (const { command, hasPassed } of results) {
  console.log(`${hasPassed ? 'Passed' : 'FAILED'}: ${command}`);
  if (!hasPassed) process.exitCode = 1;
}
