// What no page would send, against the real server on loopback.
import { once } from 'node:events';
import { connect } from 'node:net';
import { afterEach, describe, test } from 'vitest';
import { WebSocket } from 'ws';
import { ROOM_TYPE } from '../shared/protocol.js';
import {
  create,
  dismissPlayers,
  join,
  namesIn,
  playsOn,
  startEndlessRound,
  until,
  type Player,
} from './player.js';
import { serveOnSteppedClock } from './stepped-server.js';

const url = await serveOnSteppedClock();
afterEach(() => dismissPlayers());

/** Sends a request just as it is written, and returns the status of its answer. */
async function statusOf(line: string, headers = {}, body = '{"name":"Ada"}'): Promise<number> {
  const all = {
    host: 'x',
    'content-type': 'application/json',
    'content-length': body.length,
    ...headers,
  };
  const head = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  socket.write(`${line} HTTP/1.1\r\n${head.join('')}\r\n${body}`, 'latin1');
  const [answer] = await once(socket, 'data');
  socket.destroy();
  return Number(String(answer).split(' ')[1]);
}

const CREATE = `POST /matchmake/create/${ROOM_TYPE}`;

describe('a request', () => {
  test.for([
    { 'x-forwarded-proto': 'https, http' },
    { 'x-forwarded-proto': '://' },
    { host: 'a b:c' },
    { host: 'user:word@[' },
    { origin: '\xff', authorization: 'Bearer' },
  ])('with %j is served', async (headers, { expect }) => {
    expect([await statusOf(CREATE, headers), await statusOf('GET /', headers)]).toEqual([200, 200]);
  });

  test.for<[number, string, object?, string?]>([
    [400, CREATE, {}, '{"name":'],
    [400, CREATE, {}, 'null'],
    [400, CREATE, {}, ''],
    [400, CREATE, { 'content-type': ';' }],
    [400, CREATE, { 'content-encoding': 'gzip' }],
    [400, CREATE, { 'content-length': -1 }],
    [200, CREATE, {}, '{"name":"Ada","hasOwnProperty":1,"maxRooms":0}'],
    [413, CREATE, {}, JSON.stringify({ name: 'x'.repeat(2000) })],
    [404, 'POST /matchmake/constructor/snake'],
    [404, 'TRACE /matchmake/create/snake'],
    [400, 'POST /matchmake/joinById/%E0%A4%A'],
    [522, 'POST /matchmake/joinById/__proto__'],
    [522, 'POST /matchmake/reconnect/x', {}, '{"reconnectionToken":{}}'],
    [404, 'GET /%'],
    [404, 'GET /../package.json'],
    [404, 'GET http://[/'],
    [400, 'GET /', { connection: 'upgrade', upgrade: 'h2c' }],
    [400, 'GET /a/b', { connection: 'upgrade', upgrade: 'websocket' }],
  ])('is answered with %i: %s %j', async ([status, ...request], { expect }) => {
    expect(await statusOf(...request)).toBe(status);
  });

  test('for a socket that has no seat is closed', async ({ expect }) => {
    const host = await create(url);
    const { roomId, sessionId } = host.room;
    const seats = ['', '__proto__', sessionId, `${sessionId}&reconnectionToken=constructor`];
    const paths = [
      'a/constructor',
      '%?sessionId=%',
      ...seats.map((seat) => `a/${roomId}?sessionId=${seat}`),
    ];
    await Promise.all(paths.map((path) => once(new WebSocket(url + path), 'close')));
    await join(url, host);
    expect(host.status).toBe('online');
  });

  test('that is given up half way leaves the server as it was', async ({ expect }) => {
    const socket = connect(Number(new URL(url).port), '127.0.0.1').resume();
    socket.end(
      `${CREATE} HTTP/1.1\r\nhost: x\r\ncontent-type: application/json\r\ncontent-length: 9\r\n\r\n{`,
    );
    await once(socket, 'close');
    expect(await statusOf(CREATE)).toBe(200);
  });
});

describe('input from a page', () => {
  test('a name is any visible text, of up to 16 characters', async ({ expect }) => {
    for (const name of ['<b>Ada</b>', '👨‍👩‍👧‍👦'.repeat(8), `${'x'.repeat(15)}🐍`, 'साँप 蛇']) {
      expect(namesIn(await create(url, name))).toEqual([name]);
    }
    const piled = `x${'\u0301'.repeat(200)}`;
    for (const name of ['', ' ', '\u200b\u3164', 'a\0b', 'x'.repeat(17), piled, 7, null, {}]) {
      await expect(create(url, name)).rejects.toThrow('1 to 16 visible characters');
    }
  });

  test("a turn that is malformed, or not one's own, moves no snake", async (context) => {
    const { expect } = context;
    const host = await create(url);
    const guest = await join(url, host);
    host.takesBack = guest.takesBack = false;
    await startEndlessRound(host, context);
    const watcher = await join(url, host, 'Kim');
    const asked = [];
    host.room.onMessage('tick', ({ moves }) => asked.push(...moves.filter((move) => move[2])));

    const turn = () => ({ type: 'turn', direction: 'up', tick: host.tick });
    const changes = [
      { player: 0 },
      { direction: 'north' },
      { tick: 1.5 },
      { tick: '3' },
      { tick: 9e9 },
    ];
    const messages = changes.map((change) => ({ ...turn(), ...change }));
    for (const message of [...messages, null, undefined, 'up', [], { type: 'constructor' }]) {
      guest.room.sendBytes('command', Buffer.from(JSON.stringify(message) ?? ''));
    }
    guest.room.sendBytes(0, new Uint8Array([1, 2, 3]));
    // Each of Colyseus's codes, with nothing after it or with a type that is cut short.
    for (const code of [0, 10, 11, 14, 15, 17, 255]) {
      for (const rest of [[], [0xcb], [0xdb, 0xff]])
        guest.room.connection.send(Uint8Array.of(code, ...rest));
    }
    guest.room.connection.send(new Uint8Array());
    watcher.send(turn());
    await playsOn(host);
    await until(() => (guest.send({ ...turn(), direction: 'down' }), asked.length));
    expect(new Set(asked.map(([player, way]) => `${player} ${way}`))).toEqual(new Set(['1 down']));
    expect([guest.status, watcher.status]).toEqual(['online', 'online']);
  });

  test('commands past twenty a second are dropped', async ({ expect }) => {
    const host = await create(url);
    let answers = 0;
    host.room.onMessage('lobby', () => answers++);
    for (let i = 0; i < 60; i++) host.send({ type: 'sit' });
    await host.room.leave();
    expect(answers).toBeGreaterThanOrEqual(20);
    expect(answers).toBeLessThan(60);
  });

  test.for<[string, (player: Player) => void]>([
    ['is too large', ({ room }) => room.sendBytes('command', new Uint8Array(1024))],
    ['cannot be decoded', ({ room }) => room.connection.send(new Uint8Array([13, 0, 0xdc, 0xff]))],
    [
      'nests lists of millions',
      ({ room }) => room.connection.send(Buffer.from(`0d00${'dd00ffffff'.repeat(200)}`, 'hex')),
    ],
    [
      'is one of hundreds',
      (player) => Array.from({ length: 500 }, () => player.send({ type: 'sit' })),
    ],
  ])(
    'a message that %s closes one connection, and the room plays on',
    async ([, send], context) => {
      const host = await create(url);
      const guest = await join(url, host);
      await join(url, host, 'Sam');
      await startEndlessRound(host, context);
      send(guest);
      await until(() => /lost|failed/.test(guest.status));
      await playsOn(host);
      context.expect(host.status).toBe('online');
    },
  );
});
