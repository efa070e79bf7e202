import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { createApp } from './app.js';
import { Store } from './store.js';

const { values } = parseArgs({
  options: {
    port: { type: 'string', default: '3000' },
    db: { type: 'string', default: 'scores.db' },
  },
});
const root = fileURLToPath(new URL('../dist', import.meta.url));
const { fetch } = createApp(new Store(values.db)).get('*', serveStatic({ root }));

serve({ fetch, hostname: '127.0.0.1', port: Number(values.port) }, ({ address, port }) => {
  console.log(`Play at http://${address}:${port}/`);
}).on('error', ({ message }: Error) => {
  console.error(`${message}\nChoose another port with --port.`);
  process.exit(1);
});
