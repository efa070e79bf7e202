import {
  createGame,
  defineMode,
  encodeReplay,
  loadReplay,
  loadReplayInSlices,
  restoreGame,
  verifyReplay,
  type Game,
  type GameOptions,
} from '@snake/core';
import { describe, expect, test } from 'vitest';
import { sealSnapshot, writeReplay } from '../model/replay.js';
import { refusal } from '../support/refusal.js';

function playOut(options: GameOptions): Game {
  const game = createGame(options);
  while (!game.result) game.step();
  return game;
}

test('options that change nothing leave no trace', () => {
  const plain = playOut({ seed: 1 });
  const spelled = playOut({ seed: 1, lives: 1, headOn: 'both', legend: {} });
  expect(JSON.stringify([spelled.options, spelled.snapshot()])).toBe(
    JSON.stringify([plain.options, plain.snapshot()]),
  );
  expect([plain.snapshot().version, encodeReplay(plain).slice(0, 3)]).toEqual([2, 'S1-']);
});

test("one life is kept if it overrules a mode's three", () => {
  const modes = [defineMode({ name: 'cat', version: 1, options: { lives: 3 } })];
  for (const lives of [1, undefined]) {
    const { game } = loadReplay(encodeReplay(createGame({ modes, lives })), { modes });
    expect(game.snakes[0].lives).toBe(lives ?? 3);
  }
});

test.each<GameOptions>([
  { lives: 2 },
  { maxMs: 500 },
  { headOn: 'longer' },
  { legend: { a: 'apple' } },
])('a game with %j is of version 3, and verifies under no other rules', (rule) => {
  const game = playOut({ seed: 1, ...rule });
  const replay = encodeReplay(game);
  expect([game.snapshot().version, replay.slice(0, 3)]).toEqual([3, 'S3-']);
  expect(verifyReplay(replay, { ...rule, seed: 1 })).toMatchObject({ ok: true, ticks: game.tick });
  expect(verifyReplay(replay, { seed: 1 })).toEqual({ ok: false, reason: 'options' });
  expect(verifyReplay(encodeReplay(playOut({ seed: 1 })), { ...rule, seed: 1 })).toEqual({
    ok: false,
    reason: 'options',
  });
});

test('a replay may not go on past its time', () => {
  const options = { seed: '1', wrap: true, maxMs: 1000 };
  const verdicts = [7, 8, 9].map((ticks) =>
    verifyReplay(writeReplay({ ticks, options, turns: [] }), options),
  );
  expect(verdicts).toMatchObject([{ reason: 'unfinished' }, { ok: true }, { reason: 'malformed' }]);
});

test('seeking back gives lives back, and takes an end away', () => {
  const game = createGame({ seed: 1, lives: 3 });
  for (let i = 0; i < 12; i++) game.step();
  game.edit({ type: 'end', status: 'won', reason: 'exit' });
  const playback = loadReplay(encodeReplay(game));
  const seen = [12, 5, 11].map((tick) => {
    playback.seek(tick);
    return [playback.game.status, playback.game.snakes[0].lives];
  });
  expect(seen).toEqual([
    ['won', 2],
    ['playing', 3],
    ['playing', 2],
  ]);
});

describe('the search for a place on the largest board', () => {
  const huge = { seed: '1', cols: 1024, rows: 1024, food: 0, lives: 99 };
  const kill = { type: 'kill', reason: 'axe' } as const;

  function loadInSlices(text: string) {
    const loadSlice = loadReplayInSlices(text);
    for (;;) {
      const playback = loadSlice();
      if (playback) return playback;
    }
  }

  test('is light when a place is near', () => {
    const game = createGame(huge);
    game.edit({ type: 'add-wall', cell: { x: 514, y: 512 } });
    for (let i = 0; i < 20; i++) game.edit(kill);
    const [snake] = loadInSlices(encodeReplay(game)).game.snakes;
    expect([snake.lives, snake.segment(0)]).toEqual([79, { x: 512, y: 512, direction: 'down' }]);
  });

  test('is counted as work when there is none', () => {
    const game = createGame({ ...huge, length: 1022 });
    game.edit({ type: 'add-wall', cell: { x: 1022, y: 512 } });
    game.edit(kill);
    expect(game.status).toBe('over');
    expect(refusal(() => loadInSlices(encodeReplay(game))).code).toBe('too-long');
  });
});

const ending = (edit: object) =>
  JSON.stringify({ type: 'end', status: 'won', reason: 'exit', ...edit });

test.each([
  ['more lives lost than there are', {}, { respawns: 3 }],
  ['a respawn in the future', {}, { respawnedAt: 13 }],
  ['a respawn that cost nothing', {}, { respawns: undefined }],
  ['half a life', {}, { respawns: 0.5 }],
  ['play after the time is up', { elapsedMs: 9000 }, {}],
  ['an end with no result', { ending: ending({}) }, {}],
  ['a result with no end', { reason: 'exit' }, {}],
  ['an end that is no JSON', { reason: 'exit', ending: '{' }, {}],
  ['an end that is another edit', { reason: 'exit', ending: '{"type":"reverse"}' }, {}],
  ['a winner who is no player', { reason: 'exit', ending: ending({ winner: 1 }) }, {}],
])('a snapshot with %s is refused, though its checksum is right', (_, ofGame, ofSnake) => {
  const game = createGame({ seed: 1, lives: 3, maxMs: 9000 });
  for (let i = 0; i < 12; i++) game.step();
  const snapshot = JSON.parse(JSON.stringify(game.snapshot()));
  Object.assign(snapshot.state, ofGame);
  Object.assign(snapshot.state.snakes[0], ofSnake);
  if ('reason' in ofGame) snapshot.status = 'won';
  const { code, message } = refusal(() => restoreGame(JSON.stringify(sealSnapshot(snapshot))));
  expect([code, message]).toEqual(['malformed', expect.not.stringContaining('checksum')]);
});
