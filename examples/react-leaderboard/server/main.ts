import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { createApp } from './app.js';
import { Store } from './store.js';

const ADVICE = 'Give --port a free port from 0 to 65535, and --db a file in a folder that exists.';
const root = fileURLToPath(new URL('../dist', import.meta.url));

function quit(error: unknown): never {
  console.error(`The server cannot start. ${(error as Error).message}\n${ADVICE}`);
  process.exit(1);
}

try {
  const { values } = parseArgs({ options: { port: { type: 'string' }, db: { type: 'string' } } });
  const { port = 3000, db = 'scores.db' } = values;
  const { fetch } = createApp(new Store(db)).get('*', serveStatic({ root }));
  serve({ fetch, hostname: '127.0.0.1', port: Number(port) }, ({ address, port }) => {
    console.log(`Play at http://${address}:${port}/`);
  }).on('error', quit);
} catch (error) {
  quit(error);
}
