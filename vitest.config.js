import { fileURLToPath } from 'node:url';
import { configDefaults, defineConfig } from 'vitest/config';
import { sources } from './packages/tooling/src/workspace.js';

const project = (name, test) => ({
  resolve: {
    alias: [...sources].map(([id, file]) => ({ find: new RegExp(`^${id}$`), replacement: file })),
  },
  test: {
    name,
    root: fileURLToPath(new URL(`packages/${name}`, import.meta.url)),
    include: ['test/**/*.test.ts'],
    exclude: [...configDefaults.exclude, 'test/browser/**', 'test/release/**', 'test/floor/**'],
    // Generous, because no test measures time and the machine may be busy.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    ...test,
  },
});

export default defineConfig({
  test: {
    onConsoleLog: (log) => !log.startsWith('Lit is in dev mode'),
    projects: [
      // The core has no global state, so its test files can share a worker.
      project('core', { isolate: false }),
      project('element', { environment: 'happy-dom', setupFiles: ['test/layout-stand-in.ts'] }),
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
    ],
  },
});
