import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import { addressesOf } from './addresses.js';
import { sayGoodbye, serve } from './serve.js';

try {
  const { values } = parseArgs({
    options: {
      host: { type: 'string', default: '127.0.0.1' },
      port: { type: 'string', default: '2567' },
      'max-rooms': { type: 'string', default: '500' },
      'empty-room-seconds': { type: 'string', default: '300' },
      'public-address': { type: 'string' },
    },
  });
  const wholeNumber = (name: keyof typeof values, least: number): number => {
    const number = Number(/^\d+$/.exec(values[name] ?? '')?.[0]);
    if (number >= least) return number;
    throw new Error(`--${name} takes a whole number from ${least}`);
  };
  const server = await serve({
    host: values.host,
    port: wholeNumber('port', 0),
    maxRooms: wholeNumber('max-rooms', 1),
    emptyRoomMs: wholeNumber('empty-room-seconds', 0) * 1000,
    redisUrl: process.env.REDIS_URL,
    publicAddress: values['public-address'],
  });
  // Rooms share no state, so an error that nothing has caught is no reason to end them all.
  process.on('uncaughtException', (error) => console.error('Uncaught:', error));
  // With its log gone, the line above would otherwise report its own failure for ever.
  process.stderr.on('error', () => undefined);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => void sayGoodbye(server).then(() => process.exit()));
  }
  const links = addressesOf(server.address() as AddressInfo).map((address) => `http://${address}/`);
  console.log(`Play at ${links.join(' or ')}`);
} catch (error) {
  console.error(`The server cannot start: ${(error as Error).message}`);
  process.exit(1);
}
