import { createGame, type Game, type Status } from '@snake/core';
import { expect, test } from 'vitest';
import { scene } from '../support/picture.js';

function gameThatIs(status: Status): Game {
  const game = status === 'won' ? scene('>*\n##') : scene('>...\n....');
  if (status !== 'ready') game.start();
  if (status === 'paused') game.pause();
  if (status === 'over' || status === 'won') while (!game.result) game.step();
  expect(game.status).toBe(status);
  return game;
}

const calls = ['start', 'pause', 'resume', 'step'] as const;
const after: Record<Status, Status[]> = {
  ready: ['playing', 'ready', 'ready', 'playing'],
  playing: ['playing', 'paused', 'playing', 'playing'],
  paused: ['paused', 'paused', 'playing', 'paused'],
  over: ['over', 'over', 'over', 'over'],
  won: ['won', 'won', 'won', 'won'],
};

test.each(Object.keys(after) as Status[])('start, pause, resume and step, when %s', (status) => {
  const statuses = calls.map((call) => {
    const game = gameThatIs(status);
    game[call]();
    return game.status;
  });
  expect(statuses).toEqual(after[status]);
});

test.each(['paused', 'over', 'won'] as const)('no tick is played when %s', (status) => {
  const game = gameThatIs(status);
  const before = game.snapshot();
  expect([game.step(), game.advance(1000)]).toEqual([[], []]);
  expect(game.snapshot()).toEqual(before);
});

test('a turn neither starts nor resumes a game, and waits for the next tick', () => {
  for (const status of ['ready', 'paused'] as const) {
    const game = gameThatIs(status);
    expect([game.turn('down'), game.status]).toEqual([true, status]);
    game.resume();
    game.step();
    expect(game.snakes[0].direction).toBe('down');
  }
});

test('a key pressed at the moment of death leaves the result alone', () => {
  const game = gameThatIs('over');
  const { result } = game;
  expect([game.turn('down'), game.safeMoves(), game.step()]).toEqual([false, [], []]);
  expect(game.result).toBe(result);
});

test('a new game is ready, with nothing played', () => {
  expect(createGame()).toMatchObject({
    ...{ status: 'ready', result: undefined, tick: 0, elapsedMs: 0, progress: 0 },
    ...{ level: 1, score: 0, edits: 0, portals: [] },
  });
});
