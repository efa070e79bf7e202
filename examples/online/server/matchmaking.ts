import { matchMaker } from '@colyseus/core';
import { json, Router, type ErrorRequestHandler } from 'express';
import { ROOM_TYPE } from '../shared/protocol.js';
import type { Cluster } from './cluster.js';
import { MAX_MESSAGE_BYTES, readName, readToken } from './input.js';

/** Colyseus's codes are HTTP statuses too. Express knows this handler by its four parameters. */
// eslint-disable-next-line @typescript-eslint/no-unused-vars
const refuse: ErrorRequestHandler = (error, _request, response, _next) => {
  const status = error.status ?? error.code;
  response.status(status >= 400 && status < 600 ? status : 500).json({ error: error.message });
};

/** The three requests that a page makes through Colyseus's SDK. Only its link leads to a room. */
export function matchmaking(cluster: Cluster | undefined): Router {
  return Router()
    .use(json({ limit: MAX_MESSAGE_BYTES }))
    .post(`/create/${ROOM_TYPE}`, async ({ body }, response) => {
      cluster?.demandRedis();
      response.json(await matchMaker.create(ROOM_TYPE, readName(body)));
    })
    .post('/joinById/:roomId', async ({ params, body }, response) => {
      response.json(await matchMaker.joinById(params.roomId, readName(body)));
    })
    .post('/reconnect/:roomId', async ({ params, body }, response) => {
      response.json(await matchMaker.reconnect(params.roomId, readToken(body)));
    })
    .use(refuse);
}
