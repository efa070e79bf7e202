import { createGame } from '@snake/core';
import { describe, expect, test } from 'vitest';
import { range } from '../support/observe.js';
import { film, scene } from '../support/picture.js';
import { cycle } from '../support/pilot.js';

describe('a full board', () => {
  test('is won once, at once', () => {
    const { game, events } = film(
      `a>  aa  aa  aa
       .*  *v  <a  <a`,
      { food: 1, turns: ['dl'] },
    );
    expect(events.filter(({ type }) => type === 'end')).toEqual([
      { type: 'end', tick: 2, reason: 'filled', winner: 0 },
    ]);
    expect(game).toMatchObject({ status: 'won', tick: 2, food: [] });
  });

  test('need not cover a sealed hole', () => {
    const { game } = film(
      `a>*#.  aa>#.
       #####  #####`,
    );
    expect(game.result).toEqual({ reason: 'filled', winner: 0 });
  });

  test('is shared by rivals, and a tie has no winner', () => {
    const { game } = film(
      `>*  a>
       *<  <b`,
    );
    expect(game).toMatchObject({ status: 'won', result: { reason: 'filled', winner: null } });
  });

  test('is reached on the default board', () => {
    const game = cycle(createGame({ seed: 1 }));
    expect(game).toMatchObject({ status: 'won', score: 397, snakes: [{ length: 400 }] });
  });
});

test('the target comes before a full board, and both before time', () => {
  const strip = `>*  a>
                 ##  ##`;
  expect(film(strip, { targetScore: 1, maxTicks: 1 }).game.result?.reason).toBe('target');
  expect(film(strip, { targetScore: 2, maxTicks: 1 }).game.result?.reason).toBe('filled');
});

test("a rival's death comes before the target", () => {
  const { game } = film(
    `>*  a>
     .>  ..`,
    { targetScore: 1 },
  );
  expect(game).toMatchObject({ status: 'over', result: { reason: 'wall', winner: 0 } });
});

test('time runs out after the move, and a lone snake does not win by it', () => {
  const { game } = film(
    `>..  .>.  ..>
     ...  ...  ...`,
    { maxTicks: 2 },
  );
  expect(game).toMatchObject({ status: 'over', result: { reason: 'time', winner: null } });
});

test('a snake starves where it is, and a meal on the last tick saves it', () => {
  const { deaths } = film(
    `>.*..  .>*..  .a>..  ..a>.  ..ax.
     .....  .....  .....  .....  .....`,
    { starveAfter: 2 },
  );
  expect(deaths).toMatchObject([{ tick: 4, reason: 'starved', cell: { x: 3, y: 0 } }]);
});

test.each([
  [{ maxTicks: 1_100_000 }, 'time'],
  [{ starveAfter: 1_100_000 }, 'starved'],
])('%o falls on its tick after a long quiet', (limit, reason) => {
  const game = createGame({ wrap: true, food: 0, ...limit });
  while (!game.result && game.tick < 1_200_000) game.step();
  expect([game.tick, game.result?.reason]).toEqual([1_100_000, reason]);
});

describe('levels', () => {
  const speedUp = { every: 2, byMs: 30, minMs: 50 };

  test('shorten the tick down to minMs, from the tick after', () => {
    const game = scene('>******.\n........', { tickMs: 100, speedUp });
    const events = range(6).flatMap(() => game.step());
    expect(events.filter(({ type }) => type === 'level')).toEqual([
      { type: 'level', tick: 2, level: 2, tickMs: 70 },
      { type: 'level', tick: 4, level: 3, tickMs: 50 },
      { type: 'level', tick: 6, level: 4, tickMs: 50 },
    ]);
    expect(game.elapsedMs).toBe(2 * (100 + 70 + 50));
  });

  test('never slow a game that is already quicker than minMs', () => {
    const game = scene('>*.\n>*.', { tickMs: 20, speedUp });
    game.step();
    expect(game).toMatchObject({ level: 2, tickMs: 20 });
  });
});

describe('pace scoring', () => {
  test('gives 15 for ten foods in 40 seconds on a 100 ms tick', () => {
    const picture = `>${'*'.repeat(10)}.\n${'.'.repeat(12)}`;
    const game = scene(picture, { scoring: 'pace', tickMs: 100, wrap: true });
    while (game.elapsedMs < 40_000) game.step();
    expect(game.score).toBe(15);
  });

  test('ranks by foods eaten, though the other score is higher', () => {
    const { game } = film(
      `>.  .>
       >*  b>`,
      { scoring: 'pace', maxTicks: 1 },
    );
    expect(game.snakes.map(({ score }) => score)).toEqual([8, 0]);
    expect(game.result?.winner).toBe(1);
  });
});
