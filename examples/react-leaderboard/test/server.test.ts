import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createGame, directions, encodeReplay, type Game, type GameOptions } from '@snake/core';
import { createGreedy, createSurvivor, type Bot } from '@snake/core/bots';
import Database from 'libsql';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { createApp } from '../server/app.js';
import { Store } from '../server/store.js';
import { leagues } from '../shared/contract.js';

const { rules } = leagues.classic;

// The same seeds on every run.
let seeds = 0;
vi.mock('node:crypto', () => ({ randomUUID: () => String(seeds++).padStart(36, '0') }));

let store: Store;
beforeEach(() => {
  seeds = 0;
  vi.useFakeTimers({ toFake: ['Date'] });
  store = new Store(':memory:');
});
afterEach(() => store.close());

async function call(path: string, body?: object | string) {
  const response = await createApp(store).request(`/api/${path}`, {
    method: body ? 'POST' : 'GET',
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return { status: response.status, body: await response.json() };
}

const ada = { id: 1, name: 'Ada', league: 'classic' };

const newSeed = async (): Promise<string> => (await call('seeds', {})).body.seed;

/** Eats this many foods, then runs into a wall. */
function play(options: GameOptions, foods = 2): Game {
  const game = createGame({ ...rules, ...options });
  const bot = createGreedy();
  while (!game.result) {
    const direction = game.score < foods && bot(game, 0);
    if (direction) game.turn(direction);
    game.step();
  }
  return game;
}

/** Sends a game once its time has passed. */
function send(game: Game, changes = {}, wait = game.elapsedMs) {
  vi.advanceTimersByTime(wait);
  return call('scores', { name: 'Ada', seed: game.seed, replay: encodeReplay(game), ...changes });
}

test('the score comes from the replay, whatever else is sent', async () => {
  const game = play({ seed: await newSeed() });
  const { score, elapsedMs } = game;
  expect((await send(game, { score: 999 })).body).toEqual({ ...ada, score, rank: 1 });
  expect((await call('scores')).body).toEqual([{ id: 1, name: 'Ada', score, elapsedMs }]);
  expect((await call('scores/1')).body.replay).toBe(encodeReplay(game));
  expect((await call('scores/2')).status).toBe(404);
});

test('a seed scores once, even if it is sent twice at the same time', async () => {
  const game = play({ seed: await newSeed() });
  const answers = await Promise.all([send(game), send(game)]);
  expect(answers.map(({ body }) => body)).toEqual(Array(2).fill({ ...ada, score: 2, rank: 1 }));
  expect((await send(play({ seed: game.seed }, 3))).status).toBe(409);
  expect((await call('scores')).body).toHaveLength(1);
});

test('a retry hears its own place and name, and cannot rename the score', async () => {
  const game = play({ seed: await newSeed() });
  await send(game);
  await send(play({ seed: await newSeed() }, 3));
  expect((await send(game, { name: 'Lin' })).body).toEqual({ ...ada, score: 2, rank: 2 });
  expect((await call('scores')).body[1].name).toBe('Ada');
});

test('a seed must come from the server, within a day', async () => {
  expect((await send(play({ seed: 'my own' }))).status).toBe(409);
  expect((await send(play({ seed: await newSeed() }), {}, 86_400_001)).status).toBe(409);
});

test('a run that is faster than real time is refused', async () => {
  const game = play({ seed: await newSeed() });
  expect((await send(game, {}, game.elapsedMs - 200)).body.sentence).toContain(
    'faster than real time',
  );
  expect((await send(game, {}, 200)).status).toBe(201);
});

/** Plays for 80 ticks against a bot, and then goes straight on. */
function duel(seed: string, rival: Bot = createSurvivor(), changes = {}): Game {
  const game = createGame({ ...leagues.duel.rules, players: 2, endWith: [0], seed, ...changes });
  const own = createSurvivor();
  while (!game.result) {
    const moves = [game.tick < 80 && own(game, 0), rival(game, 1)];
    moves.forEach((direction, player) => direction && game.turn(direction, player));
    game.step();
  }
  return game;
}

test('a duel is ranked in a table of its own', async () => {
  await send(play({ seed: await newSeed() }, 12));
  const game = duel(await newSeed());
  expect(game.edits).toBeGreaterThan(0);
  expect((await send(game, { league: 'duel' })).body).toEqual({
    id: 2,
    name: 'Ada',
    league: 'duel',
    score: game.score,
    rank: 1,
  });
  expect((await call('scores?league=duel')).body).toMatchObject([{ id: 2 }]);
  expect((await call('scores')).body).toMatchObject([{ id: 1 }]);
});

test.each<[string, string, (seed: string) => Game]>([
  ['duel', 'opponent', (seed) => duel(seed, () => undefined)],
  ['duel', 'opponent', (seed) => duel(seed, createGreedy())],
  ['duel', 'another mode', (seed) => duel(seed, undefined, { modes: [] })],
  ['duel', 'other rules', (seed) => play({ ...leagues.duel.rules, seed })],
  ['classic', 'another mode', (seed) => duel(seed)],
])('the %s league refuses a game, and speaks of "%s"', async (league, words, gameFor) => {
  expect(await send(gameFor(await newSeed()), { league })).toEqual({
    status: 422,
    body: { sentence: expect.stringContaining(words) },
  });
});

test.each(['toString', '', null, 7])('the league %j is refused', async (league) => {
  expect((await send(play({ seed: await newSeed() }), { league })).status).toBe(400);
  expect((await call(`scores?league=${league}`)).status).toBe(400);
});

function edited(seed: string): Game {
  const game = createGame({ ...rules, seed });
  game.edit({ type: 'score', by: 100 });
  while (!game.result) game.step();
  return game;
}

test.each<[string, (seed: string) => string]>([
  ['not the game', () => encodeReplay(play({ seed: 'another' }))],
  ['other rules', (seed) => encodeReplay(play({ seed, food: 50 }))],
  ['was changed', (seed) => encodeReplay(edited(seed))],
  ['not played to its end', (seed) => encodeReplay(createGame({ ...rules, seed }))],
  ['damaged', (seed) => encodeReplay(play({ seed })).slice(0, -3)],
])('a replay is refused as "%s", and the seed stays open', async (reason, replayFor) => {
  const game = play({ seed: await newSeed() });
  expect(await send(game, { replay: replayFor(game.seed) })).toEqual({
    status: 422,
    body: { sentence: expect.stringContaining(reason) },
  });
  expect((await send(game)).status).toBe(201);
});

test.each([
  ['  Zoe\u0308   K ', 'Zoë K'],
  ["'); DROP TABLE scores--", "'); DROP TABLE scores--"],
  ['007', '007'],
  ['👨‍👩‍👧‍👦'.repeat(24), '👨‍👩‍👧‍👦'.repeat(24)],
  [`${'x'.repeat(23)}🐍`, `${'x'.repeat(23)}🐍`],
  ['🐍 蛇 साँप', '🐍 蛇 साँप'],
])('the name %j is kept as %j', async (name, kept) => {
  await send(play({ seed: await newSeed() }), { name });
  expect((await call('scores')).body[0].name).toBe(kept);
});

test.each([
  '',
  ' ',
  '\u200b\u3164',
  'a\0b',
  '\ud800a',
  'x'.repeat(25),
  'x'.repeat(400),
  `x${'\u0301'.repeat(16)}`,
  7,
  null,
])('the name %j is refused', async (name) => {
  expect((await send(play({ seed: await newSeed() }), { name })).status).toBe(400);
});

test.each(['null', '[]', '{"name":'])('the body %s is refused', async (body) => {
  expect((await call('scores', body)).status).toBe(400);
});

test('the longest game, with a turn on every tick, fits the limit on a request', async () => {
  const game = createGame({ ...rules, seed: await newSeed() });
  while (!game.result) {
    game.turn(directions[(game.tick + 2) % 4]!);
    game.step();
  }
  expect(game.result.reason).toBe('time');
  expect((await send(game, { replay: 'x'.repeat(65_536) })).status).toBe(413);
  expect((await send(game)).status).toBe(201);
});

test('the board has the best ten, and a tie goes to the quicker game', async () => {
  for (let round = 0; round < 12; round++) await send(play({ seed: await newSeed() }, round % 3));
  const { body: entries } = await call('scores');
  expect(entries).toHaveLength(10);
  expect(entries).toEqual(
    entries.toSorted((a, b) => b.score - a.score || a.elapsedMs - b.elapsedMs),
  );

  const { id, rank } = (await send(play({ seed: await newSeed() }))).body;
  expect((await call('scores')).body[rank - 1].id).toBe(id);
});

/** Moves the store to a file, which other connections can open. */
function storeOnDisk(sql = ''): string {
  const folder = mkdtempSync(join(tmpdir(), 'leaderboard-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  store.close();
  const earlier = new Database(join(folder, 'db'));
  earlier.exec(sql);
  earlier.close();
  store = new Store(join(folder, 'db'));
  return join(folder, 'db');
}

test('a file from before the leagues keeps its scores, as classic ones', async () => {
  storeOnDisk(`
    CREATE TABLE scores (id INTEGER PRIMARY KEY, seed, name, score, elapsedMs, replay);
    CREATE INDEX scoresByRank ON scores (score DESC, elapsedMs);
    INSERT INTO scores VALUES (1, 'old', 'Lin', 9, 1000, 'S1-');`);
  expect((await send(play({ seed: await newSeed() }))).body.rank).toBe(2);
  expect((await call('scores')).body).toMatchObject([{ name: 'Lin' }, { name: 'Ada' }]);
});

test('a request waits for a write lock that another process holds for a moment', async () => {
  const holder = `
    const db = new (require('libsql'))(process.argv[1]);
    db.exec('BEGIN IMMEDIATE');
    console.log('locked');
    setTimeout(() => db.exec('COMMIT'), 200);`;
  await once(spawn(process.execPath, ['-e', holder, storeOnDisk()]).stdout, 'data');
  expect((await call('seeds', {})).status).toBe(201);
});

test('once a long lock is released, seeds and scores are committed again', async () => {
  const other = new Database(storeOnDisk());
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => (other.close(), log.mockRestore()));
  const game = play({ seed: await newSeed() });

  other.exec('BEGIN IMMEDIATE');
  const failure = { status: 500, body: { sentence: expect.stringContaining('Try again') } };
  expect([await call('seeds', {}), await send(game)]).toEqual([failure, failure]);
  other.exec('COMMIT');

  const seed = await newSeed();
  expect((await send(game)).status).toBe(201);
  expect(other.prepare('SELECT seed FROM seeds').all()).toEqual([{ seed }]);
  expect(other.prepare('SELECT seed FROM scores').all()).toEqual([{ seed: game.seed }]);
});
