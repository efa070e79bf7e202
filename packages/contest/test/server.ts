import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** What it returns is sent as JSON. If it returns nothing, the response is its own. */
export type Route = (state: any, response: ServerResponse) => unknown;

/** A Battlesnake on loopback, for one test. It notes each request. */
export async function serve(routes: Record<string, Route>) {
  const all: Record<string, Route> = {
    '': () => ({ apiversion: '1' }),
    start: () => 0,
    end: () => 0,
    ...routes,
  };
  const calls: { call: string; type?: string; state: any }[] = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const state = JSON.parse((await text(request)) || 'null');
    calls.push({ call: `${method} ${url}`, type: headers['content-type'], state });
    const answer = all[url!.split('/').at(-1)!]!(state, response);
    if (answer !== undefined) response.end(JSON.stringify(answer));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, calls };
}
