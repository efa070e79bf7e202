// Runs the browser tests. Arguments go to @web/test-runner; BROWSERS picks the browsers.
// With MINIFIED set, the tag and the arcade are those of the built single files.
import { availableParallelism } from 'node:os';
import { startTestRunner } from '@web/test-runner';
import getPort from 'get-port';
import { root } from '../workspace.js';
import { bundlePlugin } from './bundle-plugin.js';
import { devicePlugin } from './device-plugin.js';
import { launchers } from './launchers.js';
import { BrowserPool } from './pool.js';

/** One more than there are cores, since each is idle while it waits for a frame. */
const processes = Math.min(availableParallelism() + 1, 6);

const asked = process.env.BROWSERS ?? 'chromium';
const names = asked === 'all' ? [...launchers.keys()] : asked.toLowerCase().split(/[\s,]+/);

async function poolOf(name: string): Promise<BrowserPool> {
  const launch = launchers.get(name);
  if (!launch) {
    const known = [...launchers.keys()].join(', ');
    throw new Error(`BROWSERS holds "${name}". Use all, or any of ${known}.`);
  }
  const members = [];
  while (members.length < processes) members.push(await launch());
  return new BrowserPool(name, members);
}

await startTestRunner({
  readFileConfig: false,
  config: {
    rootDir: root,
    files: 'packages/*/test/browser/**/*.test.ts',
    // Spelled in lower case, the runner listens on every interface.
    hostname: 'LOCALHOST',
    port: await getPort(),
    browsers: await Promise.all(names.map(poolOf)),
    // For each process of a pool. With more, WebKit's launcher would run the tests in frames.
    concurrency: 1,
    concurrentBrowsers: 1,
    plugins: [bundlePlugin, devicePlugin],
    filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
    // Generous, because no test measures time and the machine may be busy.
    testFramework: { config: { timeout: 60_000 } },
    browserStartTimeout: 120_000,
    testsStartTimeout: 120_000,
    testsFinishTimeout: 900_000,
  },
});
