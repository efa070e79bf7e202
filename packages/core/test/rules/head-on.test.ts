import { createGame } from '@snake/core';
import { expect, test } from 'vitest';
import { refusal } from '../support/refusal.js';

/** Snakes of one cell meet in the middle, or swap places. `growth` is added to each on the way. */
function meet(map: string, growth: number[], options = {}) {
  const game = createGame({ seed: 1, food: 0, length: 1, headOn: 'longer', map, ...options });
  growth.forEach((by, player) => game.edit({ type: 'grow', player, by }));
  for (let i = 0; i < 3; i++) game.step();
  return game;
}

const [onOneCell, swapping] = ['>.....<\n.......', '>....<\n......'];

test.each([onOneCell, swapping])('the longer snake survives on %j', (map) => {
  const game = meet(map, [0, 1]);
  expect(game.snakes.map(({ death }) => death)).toEqual(['head-on', undefined]);
  expect(game.result).toEqual({ reason: 'head-on', winner: 1 });
  expect(game.snakes[1].head.x).toBe(map === swapping ? 2 : 3);
});

test.each([onOneCell, swapping])('equals both die on %j, as all do by default', (map) => {
  for (const game of [meet(map, [1, 1]), meet(map, [0, 1], { headOn: 'both' })])
    expect(game.snakes.map(({ death }) => death)).toEqual(['head-on', 'head-on']);
});

test('of three, one must be longer than both others', () => {
  const map = '...v...\n.......\n.......\n>.....<';
  const alive = (growth: number[]) => meet(map, growth).snakes.map((snake) => snake.alive);
  expect(alive([1, 2, 0])).toEqual([false, true, false]);
  expect(alive([2, 2, 0])).toEqual([false, false, false]);
});

test('growth that is still owed does not count', () => {
  expect(meet(onOneCell, [2, 9]).snakes.map(({ alive }) => alive)).toEqual([false, false]);
});

test('the shorter snake loses only a life, if it has more', () => {
  const game = meet(swapping, [0, 1], { lives: 2, map: '>....<\n......\n......\n......' });
  expect(game.snakes.map(({ lives }) => lives)).toEqual([1, 2]);
});

test("length is no help against a rival's body", () => {
  const game = meet('...v...\n.......\n.......\n.>.....', [5, 1]);
  expect(game.snakes.map(({ death }) => death)).toEqual(['snake', undefined]);
});

test('another word is refused', () => {
  expect(refusal(() => createGame({ headOn: 'shorter' } as never)).message).toBe(
    'headOn must be one of both, longer, not "shorter"',
  );
});
