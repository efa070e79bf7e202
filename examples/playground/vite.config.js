import { defineConfig } from 'vite';

export default defineConfig({
  // Relative URLs let the built files live in any folder of any site.
  base: './',
  server: { host: '127.0.0.1' },
  // Listed so that Vite need not find them through the linked element and reload the page.
  optimizeDeps: { include: ['lit'] },
  test: {
    globalSetup: 'test/build-site.ts',
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
