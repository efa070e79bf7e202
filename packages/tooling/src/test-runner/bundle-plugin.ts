import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { TestRunnerPlugin } from '@web/test-runner';
import { build } from 'esbuild';
import { root, sources } from '../workspace.js';

/** The module at a path of the test server, with all that it imports. */
async function bundle(path: string, format: 'esm' | 'iife'): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(root, path)],
    alias: Object.fromEntries(sources),
    bundle: true,
    write: false,
    target: 'es2022',
    format,
  });
  return outputFiles.map(({ text }) => text).join('');
}

/** Serves an empty page that runs a script. A sandboxed frame could not load it as a module. */
async function servePage(script: string): Promise<Server> {
  const server = createServer(({ url }, response) => {
    const isScript = url === '/page.js';
    response.setHeader('content-type', `text/${isScript ? 'javascript' : 'html'}; charset=utf-8`);
    response.end(isScript ? script : '<!doctype html><body><script src="/page.js"></script>');
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return server;
}

/**
 * Bundles what a browser cannot load file by file: a `*.bundle.ts`, which may import CommonJS, and
 * the script of a page on another origin.
 */
export const bundlePlugin: TestRunnerPlugin<string> = {
  name: 'bundle',
  async serve({ path }) {
    if (!path.endsWith('.bundle.ts')) return undefined;
    return { body: await bundle(path, 'esm'), type: 'js' };
  },
  async executeCommand({ command, payload }) {
    if (command !== 'other-origin' || !payload) return undefined;
    const server = await servePage(await bundle(payload, 'iife'));
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  },
};
