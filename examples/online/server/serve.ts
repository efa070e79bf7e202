import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server as HttpServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { Server } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { WebSocketTransport } from '@colyseus/ws-transport';
import express from 'express';
import { WebSocket } from 'ws';
import { ROOM_TYPE } from '../shared/protocol.js';
import { SnakeRoom } from './room.js';

// Colyseus's reconnection reads this global, which Node 20 lacks.
Object.assign(globalThis, { WebSocket });

const MAX_MESSAGE_BYTES = 1024;
// A room may be on another process, which has an address of its own.
const POLICY = "default-src 'self'; connect-src 'self' ws: wss:";

export interface Settings {
  readonly host: string;
  readonly port: number;
  readonly maxRooms: number;
  /** Shares rooms with the other processes that use this Redis. */
  readonly redisUrl?: string;
  /** Where pages reach this very process, as `host:port` or `host/path`. */
  readonly publicAddress?: string;
}

/** Colyseus would read a matchmaking request of any size. */
function cutOffLargeRequest(request: IncomingMessage): void {
  const { 'content-length': length, 'transfer-encoding': isUnmeasured } = request.headers;
  if (isUnmeasured || Number(length) > MAX_MESSAGE_BYTES) request.socket.destroy();
}

/** Serves the page and the rooms. Rejects if it cannot listen. */
export async function serve(settings: Settings): Promise<HttpServer> {
  const { host, port, maxRooms, redisUrl, publicAddress = `${host}:${port}` } = settings;
  const server = createServer().on('request', cutOffLargeRequest);
  const page = express.static(fileURLToPath(new URL('../dist', import.meta.url)), {
    setHeaders: (response) => response.setHeader('content-security-policy', POLICY),
  });
  const colyseus = new Server({
    greet: false,
    transport: new WebSocketTransport({ server, maxPayload: MAX_MESSAGE_BYTES }),
    express: (app) => void app.use(page),
    ...(redisUrl && {
      presence: new RedisPresence(redisUrl),
      driver: new RedisDriver(redisUrl),
      publicAddress,
    }),
  });
  colyseus.define(ROOM_TYPE, SnakeRoom, { maxRooms });
  await Promise.all([once(server, 'listening'), colyseus.listen(port, host)]);
  return server;
}
