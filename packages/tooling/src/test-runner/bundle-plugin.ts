import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import type { TestRunnerPlugin } from '@web/test-runner';
import { build, type Plugin } from 'esbuild';
import { root, sources } from '../workspace.js';
import { minifiedEntry } from './minified.js';

const minified: Plugin = {
  name: 'minified',
  setup: (bundler) =>
    bundler.onLoad({ filter: /index\.ts$/ }, ({ path }) => {
      const contents = minifiedEntry(path);
      return contents ? { contents, loader: 'ts' } : undefined;
    }),
};

/** The module at a path of the test server, with all that it imports. */
async function bundle(path: string, format: 'esm' | 'iife'): Promise<string> {
  // A page that loads only the element gets no second copy of Lit, which its policy may forbid.
  if (process.env.MINIFIED && join(root, path) === sources.get('@snake/element'))
    return readFile(join(root, 'packages/element/dist/snake-game.min.js'), 'utf8');
  const { outputFiles } = await build({
    entryPoints: [join(root, path)],
    // Its `paths` lead to the workspace's sources, so the tests need no build.
    tsconfig: join(root, 'tsconfig.base.json'),
    conditions: ['development'],
    // The runner serves its own socket, and the fake timers ask for `util` only in Node.
    external: ['/__web-dev-server__web-socket.js', 'util'],
    // A test's helpers have side effects, whatever their package says of its own files.
    ignoreAnnotations: true,
    plugins: process.env.MINIFIED ? [minified] : [],
    bundle: true,
    write: false,
    outdir: dirname(join(root, path)),
    sourcemap: 'inline',
    sourcesContent: false,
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
 * Serves each TypeScript file in one piece with all that it imports, which a browser loads far
 * sooner than hundreds of modules. It does the same for the script of a page on another origin.
 */
export const bundlePlugin: TestRunnerPlugin<string> = {
  name: 'bundle',
  async serve({ path }) {
    if (!path.endsWith('.ts')) return undefined;
    return { body: await bundle(path, 'esm'), type: 'js' };
  },
  async executeCommand({ command, payload }) {
    if (command !== 'other-origin' || !payload) return undefined;
    const server = await servePage(await bundle(payload, 'iife'));
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  },
};
