import { spawnSync } from 'node:child_process';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { create, dismissPlayers, join, playsOn, startEndlessRound, until } from './player.js';
import { freePort, startProcess, startServer } from './servers.js';

beforeAll(() => {
  if (spawnSync('redis-server', ['--version']).error)
    throw new Error('This test needs redis-server. Please install it.');
});

test('two processes share rooms, and one plays on when the other is killed', async (context) => {
  const redisPort = String(await freePort());
  const options = ['--bind', '127.0.0.1', '--port', redisPort, '--save', ''];
  const redis = await startProcess('redis-server', options, /Ready to accept/);
  onTestFinished(() => (dismissPlayers(), redis.kill()));
  async function start(path: string) {
    const env = { REDIS_URL: `redis://127.0.0.1:${redisPort}` };
    const port = String(await freePort());
    const address = `127.0.0.1:${port}${path}`;
    const server = await startServer(
      ['--port', port, ...(path ? ['--public-address', address] : [])],
      env,
    );
    onTestFinished(() => server.kill());
    return { ...server, address };
  }
  const [doomed, spared] = [await start('/1'), await start('')];

  /** Makes rooms until one lands on a process, and joins it through the other. */
  async function playOn(home: { address: string }, other: { url: string }) {
    const host = await until(async () => {
      const player = await create(other.url);
      return player.room.connection.url.startsWith(`ws://${home.address}/`) && player;
    });
    const guest = await join(other.url, host);
    await startEndlessRound(host, context);
    await playsOn(guest);
    return [host, guest];
  }
  const [lost, kept] = await Promise.all([playOn(doomed, spared), playOn(spared, doomed)]);

  await doomed.kill();
  await until(() => lost.every(({ status }) => status === 'reconnecting'));
  await expect(join(spared.url, lost[0])).rejects.toThrow(/not available|not found/);
  await playsOn(await join(spared.url, kept[0], 'Sam'));
  expect((await create(spared.url)).lobby!.people).toHaveLength(1);

  await until(() => lost.every(({ status }) => status === 'lost'));
  await Promise.all(kept.map(playsOn));
  expect(kept.map(({ status }) => status)).toEqual(['online', 'online']);
});
