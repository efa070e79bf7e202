import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { createApp } from './app.js';
import { Store } from './store.js';

const quit =
  (advice: string) =>
  ({ message }: Error): never => {
    console.error(`${advice}\n${message}`);
    process.exit(1);
  };

function orQuit<Value>(advice: string, step: () => Value): Value {
  try {
    return step();
  } catch (error) {
    return quit(advice)(error as Error);
  }
}

const options = {
  port: { type: 'string', default: '3000' },
  db: { type: 'string', default: 'scores.db' },
} as const;
const { port, db } = orQuit(
  'The options are --port and --db.',
  () => parseArgs({ options }).values,
);

const store = orQuit(
  `Cannot keep scores in ${db}. Give --db a file in a folder that exists.`,
  () => new Store(db),
);
const root = fileURLToPath(new URL('../dist', import.meta.url));
const { fetch } = createApp(store).get('*', serveStatic({ root }));

const portAdvice = `Cannot listen on port ${port}. Give --port a free one, from 0 to 65535.`;
orQuit(portAdvice, () =>
  serve({ fetch, hostname: '127.0.0.1', port: Number(port) }, ({ address, port }) => {
    console.log(`Play at http://${address}:${port}/`);
  }),
).on('error', quit(portAdvice));
