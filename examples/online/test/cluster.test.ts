// Two processes, Redis and nginx, as the README deploys them. Each test goes on from the one before.
import { afterAll, expect, test } from 'vitest';
import {
  create,
  dismissPlayers,
  join,
  namesIn,
  playsOn,
  reopen,
  until,
  type Player,
} from './player.js';
import { freePort, startNginx, startRedis, startServer } from './servers.js';

const [redisPort, proxyPort, ...ports] = await Promise.all([1, 2, 3, 4].map(freePort));
const servers = await Promise.all(
  ports.map(async (port, index) => {
    const address = `127.0.0.1:${proxyPort}/${index + 1}`;
    const args = ['--port', String(port), '--public-address', address];
    return {
      ...(await startServer(args, { REDIS_URL: `redis://127.0.0.1:${redisPort}` })),
      address,
    };
  }),
);
let redis: Awaited<ReturnType<typeof startRedis>> | undefined;
const stop = () => Promise.all([...servers, redis].map((program) => program?.kill()));
const nginx = await startNginx(proxyPort, ports).catch((error) =>
  stop().then(() => Promise.reject(error)),
);
const { url, outerUrl } = nginx;

afterAll(async () => {
  dismissPlayers();
  await Promise.all([stop(), nginx.kill()]);
  for (const { errors } of servers) expect(errors()).not.toContain('Uncaught');
});

/** Asks the other process for rooms until one lands on this one. */
const createOn = (home: number) =>
  until(async () => {
    const player = await create(servers[1 - home].url).catch(() => undefined);
    if (player?.room.connection.url.startsWith(`ws://${servers[home].address}/`)) return player;
    player?.leave();
  }) as Promise<Player>;

const unavailable = { code: 503 };
/** A round on each process. */
const rounds: { host: Player; leaver: Player }[] = [];

test('processes that start before Redis serve the page, and say that they can make no room', async () => {
  expect((await fetch(url)).status).toBe(200);
  await expect(create(url)).rejects.toMatchObject(unavailable);
});

test('with Redis they share rooms, also behind two proxies', async () => {
  redis = await startRedis(redisPort);
  for (const home of [0, 1]) {
    const host = await createOn(home);
    await join(servers[1 - home].url, host, 'Kim');
    rounds.push({ host, leaver: await join(outerUrl, host) });
    host.send({ type: 'toggle-mode', name: 'zen' });
    host.send({ type: 'start' });
  }
  await Promise.all(rounds.map(({ leaver }) => playsOn(leaver)));
});

test('without Redis, rounds play on, and people leave, join and reload', async () => {
  const logged = servers.map(({ errors }) => errors().length);
  await redis!.kill();
  await until(() => servers.every(({ errors }, i) => errors().includes('ECONNREFUSED', logged[i])));
  await expect(create(url)).rejects.toMatchObject(unavailable);
  for (const [home, { host, leaver }] of rounds.entries()) {
    await expect(join(servers[1 - home].url, host)).rejects.toMatchObject(unavailable);
    await leaver.room.leave();
    await reopen(url, await join(url, host, 'Sam'));
    await playsOn(host);
    expect(namesIn(host)).toEqual(['Ada', 'Kim', 'Sam']);
  }
});

test('matchmaking comes back with an empty Redis, for old rooms and new', async () => {
  redis = await startRedis(redisPort);
  for (const [home, { host }] of rounds.entries()) {
    await playsOn(await until(() => join(servers[1 - home].url, host).catch(() => undefined)));
    await createOn(home);
  }
});

test('one process plays on when the other is killed', async () => {
  const [lost, kept] = rounds.map(({ host }) => host);
  await servers[0].kill();
  await until(() => lost.status === 'reconnecting');
  await expect(join(url, lost)).rejects.toThrow('not found');
  await playsOn(await join(url, kept));
  expect(namesIn(await create(url))).toEqual(['Ada']);
});

test('a process says goodbye and ends without Redis or its log', async () => {
  servers[1].child.stderr.destroy();
  await redis!.kill();
  await servers[1].kill('SIGTERM');
  await until(() => rounds[1].host.status === 'closed');
  expect(servers[1].child.exitCode).toBe(0);
});
