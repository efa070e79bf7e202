// The members of a mode that change how the core's own rules count and judge.
import { createGame, defineMode } from '@snake/core';
import { describe, expect, test } from 'vitest';
import { expectBoard, scene } from '../support/picture.js';
import { refusal } from '../support/refusal.js';

const mode = (members) => defineMode({ name: 'test', version: 1, ...members });

describe('snacks', () => {
  const options = {
    foodKinds: [{ kind: 'apple' }, { kind: 'sweet', points: 3, weight: 0 }],
    modes: [mode({ snacks: ['sweet'] })],
  };

  test('grow and score, but add nothing to the meals or the level', () => {
    const game = scene('aa>S*..\n.......', {
      ...options,
      speedUp: { every: 1, byMs: 5, minMs: 30 },
    });
    expect(game.step().map(({ type }) => type)).toEqual(['eat']);
    expect([game.level, game.snakes[0]]).toMatchObject([
      1,
      { length: 4, score: 3, eaten: 0, fedAt: 0 },
    ]);
    game.step();
    expect([game.level, game.snakes[0]]).toMatchObject([2, { eaten: 1, fedAt: 2 }]);
  });

  test('do not save a snake that is starving', () => {
    const game = scene('..*.\naa>S', { ...options, starveAfter: 1 });
    expect(game.safeMoves()).toEqual(['up']);
  });
});

test.each([
  [false, 'filled'],
  [true, undefined],
])(
  'with a solid tile whose temporary is %s, the rest of the floor ends a game as %s',
  (temporary, reason) => {
    const game = scene('aa>*.\n#####', {
      modes: [mode({ tiles: { ice: { solid: true, temporary } } })],
    });
    game.edit({ type: 'set-tile', cell: { x: 4, y: 0 }, tile: 'ice' });
    game.step();
    expect(game.result?.reason).toBe(reason);
  },
);

test("safeMoves without mercy leaves out the moves that only a 'pass' saves", () => {
  const game = scene('...#\naa>.\n....', {
    modes: [mode({ judge: (_, { reason }) => reason && 'pass' })],
  });
  game.step();
  expect(game.safeMoves()).toEqual(['up', 'right', 'down']);
  expect(game.safeMoves(0, { mercy: false })).toEqual(['down']);
});

test('frozenState is what the last hook left, whatever this one has changed', () => {
  const seen: unknown[] = [];
  const counting = mode({
    state: () => ({ ticks: 0 }),
    afterTick(context) {
      context.state.ticks++;
      seen.push([context.frozenState.ticks, Object.isFrozen(context.frozenState)]);
    },
  });
  const game = createGame({ modes: [counting] });
  game.step();
  game.step();
  expect(seen).toEqual([
    [0, true],
    [1, true],
  ]);
});

describe('a mirrored twin', () => {
  const modes = [mode({ twin: 'mirrored' })];

  test('copies each move, on a board whose walls are reflected and whose centre is one', () => {
    const game = createGame({
      food: 0,
      length: 2,
      modes,
      map: '.>..#\n.....\n.....\n.....\n.....',
    });
    game.turn('down');
    game.step();
    expectBoard(game, '.a..#\n.v...\n..#..\n...^.\n#..b.');
  });

  test('is refused where it has no place opposite its player', () => {
    const start = [{ x: 3, y: 2, direction: 'right' } as const];
    expect(
      refusal(() => createGame({ cols: 6, rows: 5, length: 3, start, modes })).message,
    ).toMatch(/does not fit/);
  });
});
