import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import { serve } from './serve.js';

try {
  const { values } = parseArgs({
    options: {
      host: { type: 'string', default: '127.0.0.1' },
      port: { type: 'string', default: '2567' },
      'max-rooms': { type: 'string', default: '500' },
      'public-address': { type: 'string' },
    },
  });
  const maxRooms = Number(values['max-rooms']);
  if (!(maxRooms > 0)) throw new Error('--max-rooms takes a number above 0');
  const server = await serve({
    host: values.host,
    port: Number(values.port),
    maxRooms,
    redisUrl: process.env.REDIS_URL,
    publicAddress: values['public-address'],
  });
  const { address, port } = server.address() as AddressInfo;
  console.log(`Play at http://${address}:${port}/`);
} catch (error) {
  console.error(`The server cannot start: ${(error as Error).message}`);
  process.exit(1);
}
