import { createGame, type Game } from '@snake/core';
import { expect, test } from 'vitest';
import { film } from '../support/picture.js';
import { refusal } from '../support/refusal.js';

function playOut(game: Game): Game {
  while (!game.result) game.step();
  return game;
}

const endless = { seed: 1, food: 0, wrap: true, tickMs: 100 };

test.each([
  [1, 1],
  [100, 1],
  [101, 2],
  [60_000, 600],
  [60_001, 601],
])('%i ms run out on tick %i', (maxMs, tick) => {
  const game = playOut(createGame({ ...endless, maxMs }));
  expect([game.tick, game.status, game.result]).toEqual([
    tick,
    'over',
    { reason: 'time', winner: null },
  ]);
});

test('the clock counts game time, at whatever speed', () => {
  const game = createGame({ ...endless, maxMs: 1000 });
  game.step();
  game.step();
  game.edit({ type: 'set-tick', tickMs: 400 });
  expect(playOut(game)).toMatchObject({ tick: 4, elapsedMs: 1000 });
});

test('the earlier of maxMs and maxTicks ends the game', () => {
  const ticks = [3, 7].map(
    (maxTicks) => playOut(createGame({ ...endless, maxMs: 500, maxTicks })).tick,
  );
  expect(ticks).toEqual([3, 5]);
});

test('a win on the last tick is a win, and a lost life does not stop the clock', () => {
  expect(film('a>*  aa>\n...  ...', { maxMs: 1, targetScore: 1 }).game.status).toBe('won');
  const { events } = film('a>.  a>.\n...  ...', { maxMs: 1, lives: 2, turns: ['u'] });
  expect(events).toMatchObject([{ type: 'respawn' }, { type: 'end', reason: 'time' }]);
});

test.each([0, -1, 1.5, '90s', Infinity])('a time of %j is refused', (maxMs) => {
  const { field, message } = refusal(() => createGame({ maxMs } as never));
  expect([field, message]).toEqual(['maxMs', expect.stringContaining('a whole number from 1')]);
});
