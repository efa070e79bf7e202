import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { configDefaults, defineConfig } from 'vitest/config';
import { minifiedEntry } from './packages/tooling/src/test-runner/minified.js';
import { wholeCore } from './packages/tooling/src/test-runner/whole-core.js';
import { sources } from './packages/tooling/src/workspace.js';

const project = (name, test, ...plugins) => ({
  plugins: [wholeCore, ...plugins],
  resolve: {
    alias: [...sources].map(([id, file]) => ({ find: new RegExp(`^${id}$`), replacement: file })),
  },
  test: {
    name,
    root: fileURLToPath(new URL(`packages/${name}`, import.meta.url)),
    include: ['test/**/*.test.ts'],
    exclude: [...configDefaults.exclude, 'test/{browser,release,floor,minified}/**'],
    // Generous, because no test measures time and the machine may be busy.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    ...test,
  },
});

const inHappyDom = { environment: 'happy-dom', setupFiles: ['test/layout-stand-in.ts'] };

export default defineConfig({
  test: {
    // Vitest would leave one core idle.
    maxWorkers: availableParallelism(),
    onConsoleLog: (log) => !log.startsWith('Lit is in dev mode'),
    projects: [
      // The core has no global state, so its test files can share a worker.
      project('core', { isolate: false }),
      project('element', inHappyDom),
      // On the build, since that is what puts the sandbox together.
      { test: project('contest', { server: { deps: { external: [/\/dist\//] } } }).test },
      project('tooling'),
      project('recipes'),
      project('tooling', { name: 'floor', include: ['test/floor/*.test.ts'], exclude: [] }),
      project('tooling', {
        name: 'release',
        include: ['test/release/*.test.ts'],
        exclude: [],
        fileParallelism: false,
        testTimeout: 900_000,
        hookTimeout: 900_000,
      }),
      // On the built single files: what the tag stores, and what it shares with other scripts.
      project(
        'element',
        {
          ...inHappyDom,
          name: 'minified',
          setupFiles: [...inHappyDom.setupFiles, 'test/minified/mode-copies.ts'],
          include: [
            'test/{arcade,minified}/*.test.ts',
            'test/{attach,attributes,best-scores,bots,listeners,methods,modes,replay}.test.ts',
          ],
          exclude: [],
          server: { deps: { external: [/\.min\.js$/] } },
        },
        { name: 'minified', enforce: 'pre', load: minifiedEntry },
      ),
    ],
  },
});
