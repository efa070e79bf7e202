import { createGame, type GameOptions } from '@snake/core';
import { describe, expect, test } from 'vitest';
import { nextWord, type State } from '../../src/random/xoshiro.js';
import { range } from '../support/observe.js';

const foodCells = (options: GameOptions): number[] => {
  const { food, cols } = createGame(options);
  return food.map(({ x, y }) => y * cols + x);
};

/** Pearson's statistic, as standard deviations from what chance gives. */
function unevenness(samples: number[], bins: number): number {
  const counts = new Map<number, number>();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  expect(counts.size).toBe(bins);
  const mean = samples.length / bins;
  const sum = [...counts.values()].reduce((total, count) => total + (count - mean) ** 2 / mean, 0);
  return Math.abs(sum - (bins - 1)) / Math.sqrt(2 * (bins - 1));
}

test('the generator gives the reference words of xoshiro128**', () => {
  const state = Int32Array.of(1, 2, 3, 4) as State;
  expect(range(10).map(() => nextWord(state))).toEqual([
    11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849, 3729100597,
    4258142804,
  ]);
});

test('a number and its text are one seed, and 0 is a seed', () => {
  for (const seed of [0, -0, 7, -1.5, 1e21]) {
    expect(createGame({ seed }).snapshot()).toEqual(createGame({ seed: `${seed}` }).snapshot());
  }
});

test('with no seed, each game gets its own', () => {
  expect(new Set(range(100).map(() => createGame().seed)).size).toBe(100);
});

describe('food is uniform over the free cells', () => {
  /** Where one game puts food after food. */
  function places(options: GameOptions, count: number): number[] {
    const game = createGame({ ...options, seed: 'uniform', food: 0 });
    return range(count).map(() => {
      game.edit({ type: 'add-food' });
      const [cell] = game.food;
      game.edit({ type: 'remove-food', cell });
      return cell.y * game.cols + cell.x;
    });
  }

  test('of an open board, last row and column included', () => {
    expect(unevenness(places({ cols: 7, rows: 5 }, 3000), 32)).toBeLessThan(4);
  });

  test('of a board with so few that most draws miss', () => {
    const map = ['>..........'.padEnd(40, '#'), ...Array(39).fill('#'.repeat(40))];
    expect(unevenness(places({ map: map.join('\n') }, 2000), 10)).toBeLessThan(4);
  });
});

describe.each([
  ['seeds 0, 1, 2', (i: number) => i],
  ['consecutive dates', (i: number) => new Date(Date.UTC(2027, 0, i)).toISOString().slice(0, 10)],
])('%s give unrelated games', (_, nthSeed) => {
  // Seven free cells.
  const games = range(1500).map((i) =>
    foodCells({ seed: nthSeed(i), cols: 4, rows: 2, length: 1, food: 2 }),
  );

  test.each([
    ['the first food', 0],
    ['the second food', 1],
  ])('%s of one says nothing of the first of the next', (_, nth) => {
    const pairs = games.slice(1).map(([first], i) => 8 * first + games[i][nth]);
    expect(unevenness(pairs, 49)).toBeLessThan(4);
  });
});
