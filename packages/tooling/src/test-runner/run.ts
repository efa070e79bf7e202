// Runs the browser tests. Arguments go to @web/test-runner; BROWSERS picks the browsers.
import { join, relative, sep } from 'node:path';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { startTestRunner, type TestRunnerPlugin } from '@web/test-runner';
import { sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import getPort from 'get-port';
import { root, sources } from '../workspace.js';
import { bundlePlugin } from './bundle-plugin.js';
import { devicePlugin } from './device-plugin.js';
import { launchers } from './launchers.js';

const sourcePlugin: TestRunnerPlugin = {
  name: 'workspace-sources',
  resolveImport({ source }) {
    const file = sources.get(source);
    return file && `/${relative(root, file).replaceAll(sep, '/')}`;
  },
};

const asked = process.env.BROWSERS ?? 'chromium';
const names = asked === 'all' ? [...launchers.keys()] : asked.toLowerCase().split(/[\s,]+/);
const browsers = names.map(async (name) => {
  const launcher = launchers.get(name);
  if (launcher) return launcher();
  throw new Error(
    `BROWSERS holds "${name}". Use all, or any of ${[...launchers.keys()].join(', ')}.`,
  );
});

await startTestRunner({
  readFileConfig: false,
  config: {
    rootDir: root,
    files: 'packages/*/test/browser/**/*.test.ts',
    // Spelled in lower case, the runner listens on every interface.
    hostname: 'LOCALHOST',
    port: await getPort(),
    browsers: await Promise.all(browsers),
    // Only one page at a time can have the focus.
    concurrency: 1,
    concurrentBrowsers: 1,
    nodeResolve: true,
    plugins: [
      sourcePlugin,
      bundlePlugin,
      esbuildPlugin({
        ts: true,
        target: 'es2022',
        tsconfig: join(root, 'tsconfig.base.json'),
      }),
      sendKeysPlugin(),
      sendMousePlugin(),
      devicePlugin,
    ],
    filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
    // Generous, because no test measures time and the machine may be busy.
    testFramework: { config: { timeout: 60_000 } },
    browserStartTimeout: 120_000,
    testsStartTimeout: 120_000,
    testsFinishTimeout: 900_000,
  },
});
