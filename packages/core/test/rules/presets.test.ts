import { createGame, mazes, presets, type PresetName } from '@snake/core';
import { expect, test } from 'vitest';
import { cycle } from '../support/pilot.js';

const plain = {
  seed: '1',
  length: 3,
  players: 1,
  wrap: false,
  solidTail: false,
  food: 1,
  foodKinds: [{ kind: 'apple', grow: 1, points: 1, weight: 1 }],
  scoring: 'points',
};
const head = (x: number, y: number, direction = 'right') => ({ x, y, direction });

const numbers: Record<PresetName, object> = {
  sprint: { cols: 40, rows: 40, tickMs: 50, length: 11, start: [head(10, 20)] },
  rabbit: { cols: 29, rows: 29, tickMs: 200, length: 4, start: [head(3, 4)], solidTail: true },
  fullpage: { cols: 21, rows: 21, tickMs: 300, length: 4, start: [head(3, 0)] },
  marathon: {
    ...{ cols: 60, rows: 31, tickMs: 100, length: 5, start: [head(9, 15)] },
    ...{ solidTail: true, scoring: 'pace', speedUp: { every: 20, byMs: 10, minMs: 30 } },
  },
  ladder: {
    ...{ cols: 30, rows: 20, tickMs: 190, length: 5, start: [head(15, 10, 'left')] },
    speedUp: { every: 5, byMs: 10, minMs: 30 },
  },
  pocket: {
    ...{ cols: 21, rows: 15, tickMs: 150, start: [head(10, 7)], wrap: true },
    foodKinds: [
      ...plain.foodKinds,
      {
        kind: 'bonus',
        grow: 1,
        points: 5,
        weight: 0,
        every: 5,
        lifetime: 20,
        pointsPerTickLeft: 1,
      },
    ],
  },
  versus: {
    ...{ cols: 30, rows: 20, tickMs: 125, players: 2, food: 3 },
    start: [head(6, 8), head(23, 11, 'left')],
  },
};

test.each(Object.keys(presets) as PresetName[])('%s has its numbers', (name) => {
  expect(createGame({ ...presets[name], seed: 1 }).options).toEqual({ ...plain, ...numbers[name] });
});

test('there are seven, frozen all the way down', () => {
  expect(Object.keys(presets)).toEqual(Object.keys(numbers));
  const isFrozen = (value: unknown): boolean =>
    typeof value !== 'object' || (Object.isFrozen(value) && Object.values(value!).every(isFrozen));
  expect(isFrozen(presets)).toBe(true);
});

test("ladder's level is a fifth of its length, and its tick 200 less 10 a level, to 30", () => {
  const game = createGame({ ...presets.ladder, start: undefined, seed: 1 });
  for (let length = 5; length <= 100; length++) {
    while (game.snakes[0].length < length && !game.result) cycle(game, 1);
    const level = Math.floor(length / 5);
    expect([game.level, game.tickMs]).toEqual([level, Math.max(30, 200 - 10 * level)]);
  }
});

test.each(mazes)('every preset with a default start takes the %s maze', (maze) => {
  for (const preset of Object.values(presets)) {
    const game = createGame({ ...preset, start: undefined, maze });
    expect(game.safeMoves()).toContain('right');
  }
});
