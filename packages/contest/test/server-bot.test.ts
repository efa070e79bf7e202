import { contestRules, createSpinner, limits, serverBot } from '@snake/contest';
import { defineMode, loadReplay } from '@snake/core';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { hungry, play } from './bots.js';
import { serve, type Route } from './server.js';

// The timeout passes only when a test says so, however busy the machine is.
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

const spinner = createSpinner();

function headingsOf(replay: string, player = 0) {
  const playback = loadReplay(replay);
  return Array.from({ length: playback.ticks }, () => {
    playback.step();
    return playback.game.snakes[player]!.direction;
  });
}

it('is called on the four routes, with every documented field', async () => {
  const looks = { color: '#26cf04', head: 'smile', tail: 'bolt' };
  const { url, calls } = await serve({
    '': () => ({ apiversion: '1', ...looks }),
    move: () => (vi.advanceTimersByTime(123), { move: 'up', shout: '!'.repeat(300) }),
  });
  const { games } = await play({ Lin: serverBot(`${url}/lin`), spinner });

  const oneGame = (moves: number) => [
    'GET /lin/',
    'POST /lin/start',
    ...Array(moves).fill('POST /lin/move'),
    'POST /lin/end',
  ];
  expect(calls.map(({ call }) => call)).toEqual([...oneGame(5), ...oneGame(7)]);
  expect(calls[3]!.type).toBe('application/json');
  const you = {
    id: 'snake-0',
    name: 'Lin',
    health: 99,
    body: [
      { x: 2, y: 7 },
      { x: 2, y: 6 },
      { x: 1, y: 6 },
    ],
    latency: '123',
    head: { x: 2, y: 7 },
    length: 3,
    shout: '!'.repeat(256),
    squad: '',
    customizations: looks,
  };
  const { food } = loadReplay(games[0]!.replay).game;
  expect(calls[3]!.state).toEqual({
    game: {
      id: calls[1]!.state.game.id,
      ruleset: {
        name: 'standard',
        version: 'v1.0.0',
        settings: {
          foodSpawnChance: 0,
          minimumFood: 3,
          hazardDamagePerTurn: 100,
          royale: { shrinkEveryNTurns: 0 },
          squad: {
            allowBodyCollisions: false,
            sharedElimination: false,
            sharedHealth: false,
            sharedLength: false,
          },
        },
      },
      map: 'standard',
      timeout: 500,
      source: 'custom',
    },
    turn: 1,
    board: {
      height: 11,
      width: 11,
      food: food.map(({ x, y }) => ({ x, y: 10 - y })),
      hazards: [],
      snakes: [you, expect.objectContaining({ id: 'snake-1', name: 'spinner', latency: '0' })],
    },
    you,
  });
  const end = calls[7]!.state;
  expect([end.turn, end.you.name, end.board.snakes.length]).toEqual([5, 'Lin', 1]);
  expect(calls.at(-1)!.state.game.id).not.toBe(end.game.id);
  expect(JSON.stringify(calls)).not.toContain('secret');
});

it('is told of walls as hazards, of wrap, and of growth as a stacked tail', async () => {
  const { url, calls } = await serve({ move: () => ({ move: 'right' }) });
  const map = '#......\n.>a....\n.......\n.....<.';
  const foodKinds = [{ kind: 'apple', grow: 3 }];
  const options = { map, legend: { a: 'apple' }, foodKinds, length: 2, wrap: true, maxTicks: 2 };
  await play({ a: serverBot(url), b: () => undefined }, { options });
  const { game, board, you } = calls[3]!.state;
  expect([game.ruleset.name, board.hazards]).toEqual(['wrapped', [{ x: 0, y: 3 }]]);
  expect(you.body.map(({ x }: any) => x)).toEqual([2, 1, 0, 0, 0]);
  expect(you).toMatchObject({ length: 5, health: 100 });
});

it.each<[string, Route, RegExp]>([
  ['is late', () => void vi.advanceTimersByTime(limits.timeout), /took over 500 ms/],
  ['fails', (_, response) => void response.writeHead(500).end('{"move":"down"}'), /status 500/],
  ['hangs up', (_, response) => void response.destroy(), /could not be reached/],
  ['is not JSON', (_, response) => void response.end('down'), /not JSON/],
  ['is null', () => null, /not null/],
  ['is no move', () => ({ move: 'DOWN' }), /not "DOWN"/],
  ['is too long', () => ({ move: 'down', shout: 'x'.repeat(limits.answer) }), /over 65,536 bytes/],
])('goes up at first, and then straight on, when an answer %s', async (_, wrong, message) => {
  const { url } = await serve({
    move: (state, response) => (state.turn === 1 ? { move: 'right' } : wrong(state, response)),
  });
  const options = { ...contestRules, maxTicks: 3 };
  const { games, table } = await play({ a: serverBot(url), spinner }, { options });
  expect(headingsOf(games[0]!.replay)).toEqual(['up', 'right', 'right']);
  expect(games[0]).toMatchObject({
    reason: 'time',
    faults: [{ player: 0, tick: 0, forfeits: false, message: expect.stringMatching(message) }],
  });
  expect(table.find(({ name }) => name === 'a')!.faults).toBe(2);
});

it('has a wrong answer treated as that of a codeBot is', async () => {
  function move({ turn }: any) {
    return { move: turn === 2 ? 'right' : 'UP' };
  }
  const served = await play({ a: serverBot((await serve({ move })).url), spinner });
  expect(served.games[0]!.faults).toMatchObject([{ tick: 0, forfeits: false }]);
  expect(await play({ a: `export ${move}`, spinner })).toMatchObject(served);
});

it('is told of a wall that a mode builds', async () => {
  const { url, calls } = await serve({ move: () => ({ move: 'right' }) });
  const builder = defineMode({
    name: 'builder',
    version: 1,
    afterTick: (context) =>
      context.edit({ type: 'add-wall', cell: { x: context.game.tick, y: 0 } }),
  });
  await play(
    { a: serverBot(url), spinner },
    { options: { food: 0, maxTicks: 3, modes: [builder] } },
  );
  expect(calls.slice(2, 5).map(({ state }) => state.board.hazards.length)).toEqual([0, 1, 2]);
});

it('follows no redirect', async () => {
  const elsewhere = await serve({ move: () => ({ move: 'down' }) });
  const redirect: Route = (_, response) =>
    void response.writeHead(307, { location: `${elsewhere.url}/move` }).end();
  const { url } = await serve({ '': redirect, start: redirect, move: redirect, end: redirect });
  const { games } = await play({ a: serverBot(url), spinner });
  expect(games[0]!.faults[0]!.message).toBe('GET / answered with status 307');
  expect(elsewhere.calls).toEqual([]);
});

it('forfeits if it speaks another version', async () => {
  const { url, calls } = await serve({ '': () => ({ apiversion: '0' }) });
  const { games } = await play({ a: serverBot(url), spinner });
  expect(games[0]).toMatchObject({
    winner: 1,
    faults: [{ message: expect.stringContaining('apiversion') }],
  });
  expect(calls).toHaveLength(2);
});

it('plays the same games as its logic does in a codeBot, among other kinds of bot', async () => {
  function move({ you, board, turn }: any) {
    const ways = { up: [0, 1], right: [1, 0], down: [0, -1], left: [-1, 0] };
    const safe = Object.entries(ways).filter(([, [dx, dy]]) => {
      const [x, y] = [you.head.x + dx, you.head.y + dy];
      const isTaken = board.snakes.some(({ body }: any) =>
        body.some((c: any) => c.x === x && c.y === y),
      );
      return !isTaken && x >= 0 && y >= 0 && x < board.width && y < board.height;
    });
    return { move: safe[(turn >> 2) % safe.length]?.[0] ?? 'up' };
  }
  const { url } = await serve({ move });
  const options = { ...contestRules, maxTicks: 30 };
  const served = await play({ a: serverBot(url), hungry, spinner }, { options });
  expect(await play({ a: `export ${move}`, hungry, spinner }, { options })).toEqual(served);
  expect(served.games.filter(({ names, ticks }) => names.includes('a') && ticks > 15)).not.toEqual(
    [],
  );
});
