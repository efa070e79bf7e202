// The server as a process of its own, in real time.
import { describe, test } from 'vitest';
import { create, join, playsOn, startEndlessRound, until } from './player.js';
import { startServer } from './servers.js';

describe.concurrent('a server', () => {
  test('listens on loopback, keeps to its limit of rooms, and says goodbye', async (context) => {
    const { expect, onTestFinished } = context;
    const server = await startServer(['--port', '0', '--max-rooms', '1']);
    onTestFinished(() => server.kill());
    const { hostname, port } = new URL(server.url);
    expect(hostname).toBe('127.0.0.1');
    await expect(startServer(['--port', port])).rejects.toThrow('cannot start: listen EADDRINUSE');

    await expect(startServer(['--port', 'abc'])).rejects.toThrow('--port takes a whole number');

    const host = await create(server.url);
    await expect(create(server.url)).rejects.toThrow('The server is full');
    const guest = await join(server.url, host);
    await startEndlessRound(host, context);
    await server.kill('SIGTERM');
    await until(() => host.status === 'closed' && guest.status === 'closed');
  });

  test('closes a room that stays empty, and one whose tick throws, and no other', async (context) => {
    const { expect, onTestFinished } = context;
    const args = ['--port', '0', '--empty-room-seconds', '2', '--max-rooms', '3'];
    const server = await startServer(args, {}, ['--import', './test/faulty-round.ts']);
    onTestFinished(() => server.kill());
    const [host, unlucky, leaver] = await Promise.all([1, 2, 3].map(() => create(server.url)));
    await join(server.url, host);
    await startEndlessRound(host, context);

    await leaver.room.leave();
    await until(() => create(server.url).catch(() => undefined));
    await expect(join(server.url, leaver)).rejects.toThrow('not found');

    unlucky.send({ type: 'lives', count: 5 });
    unlucky.send({ type: 'add-bot' });
    unlucky.send({ type: 'start' });
    await until(
      () => unlucky.status === 'failed' && server.errors().includes('Uncaught: Error: A stray'),
    );
    await expect(join(server.url, unlucky)).rejects.toThrow('not found');
    await playsOn(host);
  });
});
