import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { CloseCode, LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import express from 'express';
import { WebSocket } from 'ws';
import { ROOM_TYPE } from '../shared/protocol.js';
import { addressesOf } from './addresses.js';
import { Cluster } from './cluster.js';
import { MAX_MESSAGE_BYTES, PageSocket } from './input.js';
import { matchmaking } from './matchmaking.js';
import { SnakeRoom, type RoomSettings } from './room.js';

// Colyseus's reconnection reads this global, which Node 20 lacks.
Object.assign(globalThis, { WebSocket });

/** Longer than a proxy's usual minute, so that it never sends on a connection that is closing. */
const KEEP_ALIVE_MS = 65_000;
const MAX_GOODBYE_MS = 3000;
// A room may be on another process, which has an address of its own.
const POLICY = "default-src 'self'; connect-src 'self' ws: wss:";

export interface Settings extends RoomSettings {
  readonly host: string;
  readonly port: number;
  /** Shares rooms with the other processes that use this Redis. */
  readonly redisUrl?: string;
  /** Where pages reach this very process, as `host:port` or `host/path`. */
  readonly publicAddress?: string;
}

/**
 * Serves the page and the rooms. Rejects if it cannot listen. Colyseus's own `Server` is not used,
 * since it ends the process on any error, and its router throws one at a header that it cannot read.
 */
export async function serve(settings: Settings): Promise<Server> {
  const { host, port, redisUrl, publicAddress, ...roomSettings } = settings;
  const page = express.static(fileURLToPath(new URL('../dist', import.meta.url)), {
    setHeaders: (response) => response.setHeader('content-security-policy', POLICY),
  });
  // In any other setting, Express shows its stack traces to visitors.
  const app = express().set('env', 'production');
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, app);
  await once(server.listen(port, host), 'listening');

  const cluster = redisUrl ? new Cluster(redisUrl) : undefined;
  await matchMaker.setup(
    cluster?.presence ?? new LocalPresence(),
    cluster ?? new LocalDriver(),
    cluster && (publicAddress ?? addressesOf(server.address() as AddressInfo)[0]),
  );
  matchMaker.defineRoomType(ROOM_TYPE, SnakeRoom, roomSettings);
  // This waits for Redis, which the page need not do.
  void matchMaker.accept();

  app.use('/matchmake', matchmaking(cluster)).use(page);
  const sockets = { noServer: true, maxPayload: MAX_MESSAGE_BYTES, WebSocket: PageSocket };
  new WebSocketTransport(sockets).attachToServer(server);
  return server;
}

/** Tells every page, and then Redis. It does not wait long for either, since they may be gone. */
export async function sayGoodbye(server: Server): Promise<void> {
  const goodbyes = Promise.allSettled([
    ...matchMaker.disconnectAll(CloseCode.SERVER_SHUTDOWN),
    once(server.close(), 'close'),
    matchMaker.gracefullyShutdown(),
  ]);
  await Promise.race([goodbyes, sleep(MAX_GOODBYE_MS)]);
}
