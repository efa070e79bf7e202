import {
  createGame,
  defineMode,
  encodeReplay,
  restoreGame,
  verifyReplay,
  type Edit,
} from '@snake/core';
import { expect, test } from 'vitest';
import { scene } from '../support/picture.js';
import { refusal } from '../support/refusal.js';

const exit: Edit = { type: 'end', status: 'won', reason: 'exit' };

test.each([
  [1, 'won', undefined, 0],
  [1, 'over', undefined, null],
  [1, 'won', null, null],
  [2, 'over', undefined, 1],
  [2, 'won', 0, 0],
] as const)('a host ends a game of %i as %s, with winner %s', (players, status, named, winner) => {
  const game = createGame({ players });
  game.edit({ type: 'score', player: players - 1, by: 1 });
  game.step();
  game.pause();
  game.edit({ type: 'end', status, reason: 'gave up', winner: named });
  game.resume();
  for (const each of [game, game.clone(), restoreGame(game.snapshot())]) {
    expect(each).toMatchObject({ status, result: { reason: 'gave up', winner } });
    expect([each.snakes[0].alive, each.step(), each.edit(exit)]).toEqual([true, [], undefined]);
  }
});

test("a host's end is an edit, so it proves nothing", () => {
  const game = createGame({ seed: 1 });
  game.edit(exit);
  expect(verifyReplay(encodeReplay(game), { seed: 1 })).toEqual({ ok: false, reason: 'edited' });
});

test.each(['steer', 'afterTick'])(
  "a mode's end in %s lets the tick finish, and the first one stands",
  (hook) => {
    const answers: unknown[] = [];
    const ender = defineMode({
      name: 'ender',
      version: 1,
      [hook]: ({ edit }) => void answers.push(edit(exit), edit({ ...exit, status: 'over' })),
    });
    const game = scene('a>*\n...', { modes: [ender], targetScore: 1 });
    expect(game.step()).toMatchObject([
      { type: 'eat' },
      { type: 'end', reason: 'exit', winner: 0 },
    ]);
    expect([game.status, ...answers]).toEqual(['won', exit, undefined]);
  },
);

test("a mode's end comes before a death on the same tick", () => {
  const martyr = defineMode({
    name: 'martyr',
    version: 1,
    afterTick: ({ edit }) => void edit(exit),
  });
  const game = scene('a>.\n...', { modes: [martyr] });
  game.turn('up');
  game.step();
  const restored = restoreGame(game.snapshot(), { modes: [martyr] });
  expect(restored).toMatchObject({ status: 'won', result: { reason: 'exit', winner: null } });
});

test.each([
  [{ status: 'lost' }, 'status must be one of won, over, not "lost"'],
  [{ reason: undefined }, 'reason must be text of at most 64 characters, not undefined'],
  [{ reason: '' }, 'reason must be a word, not ""'],
  [{ winner: 2 }, 'winner must be a whole number from 0 to 1, not 2'],
])('%j is refused', (change, message) => {
  const game = createGame({ players: 2 });
  expect(refusal(() => game.edit({ ...exit, ...change } as never)).message).toBe(message);
  expect(game.status).toBe('ready');
});
