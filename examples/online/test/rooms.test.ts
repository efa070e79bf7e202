// Pages with no DOM, against the real server on loopback.
import { Client } from '@colyseus/sdk';
import { afterAll, describe, test } from 'vitest';
import { ROOM_TYPE } from '../shared/protocol.js';
import { jitter, startLine } from './network.js';
import {
  boardOf,
  create,
  dismissPlayers,
  join,
  lastBoardOf,
  playsOn,
  startEndlessRound,
  until,
  type Player,
} from './player.js';
import { startServer } from './servers.js';

const { url, kill } = await startServer();
afterAll(() => (dismissPlayers(), kill()));

const namesIn = ({ lobby }: Player) => lobby!.people.map(({ name }) => name);

describe.concurrent('a room', () => {
  test('plays over a slow line, and every page ends on its board', async (context) => {
    const { expect, onTestFinished } = context;
    const line = await startLine(url, jitter(1));
    onTestFinished(line.close);
    const host = await create(line.url);
    const players = [host, await join(line.url, host), await join(line.url, host, 'Sam')];
    const watcher = await join(line.url, host, 'Kim');
    watcher.send({ type: 'watch' });
    await until(() => host.lobby!.people[3]?.isSeated === false);
    host.send({ type: 'bots', count: 1 });
    host.send({ type: 'modes', names: ['walls', 'wings'] });
    for (const player of players) {
      player.steersUntil = 50;
      player.send({ type: 'ready' });
    }
    await until(() => watcher.tick > 10);
    const latecomer = await join(line.url, host, 'Eve');

    for (const page of [...players, watcher, latecomer]) {
      const record = await until(() => page.records.get(1));
      expect(record.names).toEqual(['Ada', 'Lin', 'Sam', 'Bot 1']);
      expect(record.verdict).toMatchObject({ ok: true, winner: page.round!.shown.result!.winner });
      expect(boardOf(page.round!.shown)).toEqual(lastBoardOf(record));
    }
    expect(host.clock.roundTripMs).toBeGreaterThan(115);
    const guesses = players.flatMap(({ turns }) => turns).filter(({ guessed }) => guessed);
    const shownAtOnce = guesses.filter(({ direction, guessed }) => guessed === direction);
    // A wrong guess at a rival can show a crash in place of a turn.
    expect(shownAtOnce.length).toBeGreaterThan(guesses.length * 0.8);
  });

  test('has a rematch with a new seed once everyone is ready', async ({ expect }) => {
    const host = await create(url);
    const guest = await join(url, host);
    host.steersUntil = guest.steersUntil = 0;
    for (const number of [1, 2]) {
      host.send({ type: 'ready' });
      await until(() => guest.lobby!.people[0].isReady);
      expect(guest.isPlaying).toBe(false);
      guest.send({ type: 'ready' });
      await until(() => guest.records.get(number) && host.records.get(number));
    }
    const [first, second] = guest.records.values();
    expect(first.seed).not.toBe(second.seed);
    expect([first.verdict.ok, second.verdict.ok]).toEqual([true, true]);
  });

  test('seats four, puts people before bots, and holds twenty', async ({ expect }) => {
    const host = await create(url);
    host.send({ type: 'bots', count: 4 });
    await until(() => host.lobby!.setup.bots === 3);
    const guests = await Promise.all(Array.from({ length: 19 }, () => join(url, host)));
    await expect(join(url, host)).rejects.toThrow('is locked');
    await until(() => namesIn(host).length === 20);
    expect(host.lobby!.setup).toMatchObject({ people: 4, bots: 0 });

    const heir = guests.find(({ lobby }) => lobby!.you === 1)!;
    const watcher = guests.find(({ lobby }) => lobby!.you === 19)!;
    await host.room.leave();
    await until(() => heir.lobby!.you === 0 && heir.lobby!.setup.people === 3);
    watcher.send({ type: 'sit' });
    await until(() => heir.lobby!.people[18].isSeated);
  });

  test('takes only sound choices, and only from its host', async ({ expect }) => {
    const host = await create(url);
    const guest = await join(url, host);
    guest.send({ type: 'bots', count: 1 });
    guest.send({ type: 'modes', names: ['zen'] });
    guest.send({ type: 'start' });
    guest.send({ type: 'ready' });
    await until(() => host.lobby!.people[1]?.isReady);
    expect([host.round, host.lobby!.setup]).toEqual([undefined, { people: 2, bots: 0, modes: [] }]);

    const tooMany = ['walls', 'wings', 'night', 'holes'];
    for (const names of [['night'], ['zen', 'arena'], ['nope'], ['zen', 'zen'], tooMany]) {
      host.send({ type: 'modes', names });
    }
    host.send({ type: 'bots', count: 1 });
    await until(() => guest.lobby!.setup.bots);
    expect(guest.lobby!.setup.modes).toEqual(['night']);
  });

  test('is found only by its link', async ({ expect }) => {
    await create(url);
    await expect(new Client(url).join(ROOM_TYPE, { name: 'Eve' })).rejects.toThrow('no rooms');
  });

  test.for(['cut', 'silent'] as const)(
    'gives a snake to a bot while its line is %s, and then back',
    async (failure, context) => {
      const { expect, onTestFinished } = context;
      const line = await startLine(url);
      onTestFinished(line.close);
      const host = await create(url);
      const guest = await join(line.url, host);
      await startEndlessRound(host, context);
      const botMoves = [];
      line.set(failure);
      host.room.onMessage('tick', ({ moves }) => botMoves.push(...moves.filter(([i]) => i === 1)));
      await until(() => guest.status === 'reconnecting' && botMoves.length);

      line.set('up');
      await until(() => guest.status === 'online' && guest.round!.isHeld);
      expect([guest.round!.you, namesIn(guest)]).toEqual([1, ['Ada', 'Lin']]);
      guest.steersUntil = Infinity;
      await until(() => guest.turns.some(({ isPlayed }) => isPlayed));
      await until(() => !guest.round!.isHeld && !host.lobby!.people[1].isAway);
    },
  );

  test('frees the seat of a player who stays away, and tells them', async (context) => {
    const line = await startLine(url);
    const host = await create(url);
    const guest = await join(line.url, host);
    await startEndlessRound(host, context);
    line.close();
    await until(() => host.lobby!.people[1].isAway);
    await until(() => guest.status === 'lost' && namesIn(host).length === 1);
    await playsOn(host);
    context.expect(host.lobby!.setup.people).toBe(1);
  });
});

describe.concurrent('bad input', () => {
  test('a name is any visible text, of up to 16 characters', async ({ expect }) => {
    for (const name of ['<b>Ada</b>', '👨‍👩‍👧‍👦'.repeat(8), `${'x'.repeat(15)}🐍`, 'साँप 蛇']) {
      expect(namesIn(await create(url, name))).toEqual([name]);
    }
    const piled = `x${'\u0301'.repeat(200)}`;
    for (const name of ['', ' ', '\u200b\u3164', 'a\0b', 'x'.repeat(17), piled, 7, null, {}]) {
      await expect(create(url, name)).rejects.toThrow('1 to 16 visible characters');
    }
  });

  test('a request to join that is too large is cut off', async ({ expect }) => {
    const options = { name: 'Ada', padding: 'x'.repeat(2000) };
    await expect(new Client(url).create(ROOM_TYPE, options)).rejects.toThrow('fetch failed');
    expect(namesIn(await create(url))).toEqual(['Ada']);
  });

  test("a turn that is malformed, or not one's own, moves no snake", async (context) => {
    const { expect } = context;
    const host = await create(url);
    const guest = await join(url, host);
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
      guest.room.send('command', message);
    }
    guest.room.sendBytes(0, new Uint8Array([1, 2, 3]));
    watcher.room.send('command', turn());
    await playsOn(host);
    await until(() => (guest.room.send('command', { ...turn(), direction: 'down' }), asked.length));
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
    ['is too large', ({ room }) => room.send('command', 'x'.repeat(1024))],
    ['cannot be decoded', ({ room }) => room.connection.send(new Uint8Array([13, 0, 0xdc, 0xff]))],
    ['is one of hundreds', ({ room }) => Array.from({ length: 500 }, () => room.send('command'))],
  ])(
    'a message that %s closes one connection, and the room plays on',
    async ([, send], context) => {
      const host = await create(url);
      const guest = await join(url, host);
      await startEndlessRound(host, context);
      send(guest);
      await until(() => guest.status === 'lost');
      await playsOn(host);
      context.expect(host.status).toBe('online');
    },
  );
});

describe.concurrent('a server', () => {
  test('listens on loopback, keeps to its limit of rooms, and says goodbye', async (context) => {
    const { expect, onTestFinished } = context;
    const server = await startServer(['--port', '0', '--max-rooms', '1']);
    onTestFinished(() => server.kill());
    const { hostname, port } = new URL(server.url);
    expect(hostname).toBe('127.0.0.1');
    await expect(startServer(['--port', port])).rejects.toThrow('cannot start: listen EADDRINUSE');

    const host = await create(server.url);
    await expect(create(server.url)).rejects.toThrow('The server is full');
    const guest = await join(server.url, host);
    await startEndlessRound(host, context);
    await server.kill('SIGTERM');
    await until(() => host.status === 'closed' && guest.status === 'closed');
  });
});
