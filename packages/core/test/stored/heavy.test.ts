import {
  createGame,
  encodeReplay,
  loadReplay,
  loadReplayInSlices,
  restoreGame,
  verifyReplay,
  type Game,
  type GameOptions,
} from '@snake/core';
import { describe, expect, test } from 'vitest';
import { sealSnapshot } from '../model/replay.js';
import { range } from '../support/observe.js';

function withDoor(side: number, wall: [number, number][], [x, y]: number[], times: number): Game {
  const game = createGame({ seed: 1, cols: side, rows: side });
  for (const [x, y] of wall) game.edit({ type: 'add-wall', cell: { x, y } });
  for (let i = 0; i < times; i++) {
    game.edit({ type: 'add-wall', cell: { x, y } });
    game.edit({ type: 'remove-wall', cell: { x, y } });
  }
  return game;
}

function playedOut(options: GameOptions): Game {
  const game = createGame(options);
  while (!game.result) game.step();
  return game;
}

const fleeting = {
  ...{ seed: 1, cols: 200, rows: 200, wrap: true, food: 1000 },
  foodKinds: [{ kind: 'apple', grow: 0, lifetime: 20 }],
};

describe('an honest game opens with no option', () => {
  const posts: [number, number][] = [
    [4, 2],
    [6, 2],
  ];
  const closet: [number, number][] = [
    [0, 1],
    [1, 1],
    [2, 1],
  ];

  test.each<[string, () => Game]>([
    ['a gap shut on the largest board', () => withDoor(1024, posts, [5, 2], 2000)],
    ['a closet shut on the largest board', () => withDoor(1024, closet, [2, 0], 2000)],
    [
      'a door between two halves',
      () =>
        withDoor(
          100,
          range(99).map((y) => [40, y]),
          [40, 99],
          2500,
        ),
    ],
  ])('%s, thousands of times', (_, play) => {
    const game = play();
    const saved = game.snapshot();
    const ofVersion1 = sealSnapshot({ ...saved, version: 1, state: undefined });
    const opened = [restoreGame(saved), restoreGame(ofVersion1), loadReplay(saved.replay).game];
    for (const copy of opened) expect(copy.snapshot()).toEqual(saved);
  });

  test('and verifies, with a thousand foods that expire', () => {
    const options = { ...fleeting, maxTicks: 52_000 };
    const game = playedOut(options);
    expect(restoreGame(game.snapshot()).food).toEqual(game.food);
    expect(verifyReplay(encodeReplay(game), options)).toMatchObject({
      ok: true,
      score: game.score,
    });
  });
});

describe('in slices', () => {
  function countCalls(call: () => unknown): number {
    let calls = 1;
    while (!call()) calls++;
    return calls;
  }

  test('an ordinary replay opens and seeks in the first', () => {
    const text = encodeReplay(playedOut({ wrap: true, players: 4, food: 0, maxTicks: 10_000 }));
    expect(loadReplayInSlices(text)()?.seekSlice(Infinity)).toBe(true);
  });

  test('a heavy one takes several, and comes out the same', () => {
    const game = playedOut({ ...fleeting, maxTicks: 5000 });
    const loadSlice = loadReplayInSlices(encodeReplay(game));
    expect(countCalls(loadSlice)).toBeGreaterThan(2);
    const playback = loadSlice()!;
    expect(countCalls(() => playback.seekSlice(playback.ticks - 1))).toBeGreaterThan(2);
    playback.step();
    expect(playback.game.snapshot()).toEqual(game.snapshot());
  });

  test('its end takes one, since opening it has been there', () => {
    const game = playedOut({ ...fleeting, maxTicks: 5000 });
    const loadSlice = loadReplayInSlices(encodeReplay(game));
    countCalls(loadSlice);
    const playback = loadSlice()!;
    expect(playback.seekSlice(Infinity)).toBe(true);
    expect(playback.game.snapshot()).toEqual(game.snapshot());
  });

  test('so do many edits on one tick', () => {
    const game = withDoor(
      100,
      range(99).map((y) => [40, y]),
      [40, 99],
      200,
    );
    expect(countCalls(loadReplayInSlices(encodeReplay(game)))).toBeGreaterThan(2);
  });
});

test('a large board with few free cells keeps count of them as the snake moves', () => {
  const map = range(60)
    .map((y) => (y % 20 ? '.'.padEnd(60, '#') : '...'.padEnd(60, '#')))
    .join('\n');
  const start = [{ x: 0, y: 5, direction: 'down' as const }];
  const game = createGame({
    seed: 1,
    map,
    start,
    food: 40,
    foodKinds: [{ kind: 'a', grow: 0, lifetime: 2 }],
  });
  while (!game.result) {
    // A clone counts its free cells afresh, where the game has kept count.
    const clone = game.clone();
    expect(game.step()).toEqual(clone.step());
  }
  expect(game.tick).toBe(55);
});
