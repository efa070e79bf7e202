import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveFolder } from '@snake/tooling/pages';
import { build } from 'vite';
import type { TestProject } from 'vitest/node';

/** Builds the page and serves it from a nested folder, so every test shows that any path works. */
export default async function ({ provide, config }: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), 'classroom-'));
  await build({
    root: config.root,
    logLevel: 'warn',
    build: { outDir: join(folder, 'school/year-7'), emptyOutDir: true },
  });
  const site = await serveFolder(folder);
  provide('url', `${site.url}school/year-7/`);
  provide('folder', join(folder, 'school/year-7'));
  return async () => {
    await site.close();
    rmSync(folder, { recursive: true });
  };
}
