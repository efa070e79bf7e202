import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

export default defineConfig({
  // One file works from any folder of any site, and from a disk with no site at all.
  plugins: [viteSingleFile()],
  server: { host: '127.0.0.1' },
  test: {
    globalSetup: 'test/build-site.ts',
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
