import { createGame, encodeReplay, type Game, type GameEvent, type GameOptions } from '@snake/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyMatch, runs } from '../support/any-rules.js';
import { range } from '../support/observe.js';
import { Pilot } from '../support/pilot.js';

function endless(options: GameOptions = {}): Game {
  const game = createGame({ wrap: true, food: 0, tickMs: 100, ...options });
  game.start();
  return game;
}

test('time passes only in play', () => {
  const game = createGame();
  game.advance(1000);
  expect(game).toMatchObject({ status: 'ready', tick: 0, progress: 0 });
});

test('a first frame that is stamped before the loop began counts as no time', () => {
  const game = endless();
  game.advance(50);
  game.advance(-6.1);
  expect(game).toMatchObject({ tick: 0, progress: 0.5 });
});

test('what is left over counts towards the next tick', () => {
  const game = endless();
  game.advance(250);
  expect([game.tick, game.progress]).toEqual([2, 0.5]);
  game.advance(50);
  expect([game.tick, game.progress, game.elapsedMs]).toEqual([3, 0, 300]);
});

test.each([30, 50, 60, 75, 90, 120, 144, 165, 240, 360])(
  'a screen of %i Hz plays the same ticks in ten seconds',
  (hertz) => {
    for (const tickMs of [1, 17, 50, 125, 10_000]) {
      const game = endless({ tickMs });
      for (let frame = 0; frame < 10 * hertz; frame++) game.advance(1000 / hertz);
      expect(game.tick).toBe(Math.floor(10_000 / tickMs));
    }
  },
);

test('fifty mixed starts, pauses and resumes leave the speed as it was', () => {
  const game = endless();
  for (const i of range(50))
    game[(['start', 'pause', 'resume'] as const)[(i * i + (i >> 1)) % 3]]();
  game.resume();
  game.advance(1000);
  expect(game.tick).toBe(10);
});

test('maxTicks drops the backlog of a stall', () => {
  const game = endless();
  game.advance(60_050, { maxTicks: 2 });
  game.advance(99, { maxTicks: 2 });
  expect(game.tick).toBe(2);
});

test('with no cap of its own, a call stops at a million ticks', () => {
  const game = endless();
  game.advance(1e15);
  expect(game.tick).toBe(1_000_000);
});

test('a full tick passes after a resume, and progress does not run back', () => {
  const game = endless();
  game.advance(75);
  game.pause();
  game.resume();
  const seen = [25, 25, 37.5, 12.5].map((ms) => (game.advance(ms), [game.tick, game.progress]));
  expect(seen).toEqual([
    [0, 0.75],
    [0, 0.75],
    [0, 0.875],
    [1, 0],
  ]);
});

test('a resume while playing takes no time away', () => {
  const game = endless();
  game.advance(75);
  game.resume();
  game.advance(25);
  expect(game.tick).toBe(1);
});

test('a quicker tick in mid-move causes no burst', () => {
  const game = endless({ tickMs: 10_000 });
  game.advance(5000);
  game.edit({ type: 'set-tick', tickMs: 100 });
  game.advance(49);
  expect([game.tick, game.progress]).toEqual([0, 0.99]);
});

test.each([
  ['beforeTick', 0],
  ['afterTick', 1],
])('a pause in %s stops the call', (hook, tick) => {
  const game = endless();
  game.advance(1000, { [hook]: () => game.pause() });
  expect(game).toMatchObject({ status: 'paused', tick });
});

test('a hook that throws loses no tick and plays none twice', () => {
  const game = endless();
  const beforeTick = () => {
    throw new Error('a bot fails');
  };
  expect(() => game.advance(100, { beforeTick })).toThrow('a bot fails');
  expect(game.tick).toBe(0);
  game.advance(0);
  expect(game.tick).toBe(1);
});

test('it stops at the end, with the last move complete', () => {
  const game = endless({ wrap: false });
  expect(game.advance(60_000).map(({ type }) => type)).toEqual(['die', 'end']);
  expect([game.tick, game.progress]).toEqual([10, 1]);
});

test('with bots and edits in the hooks, the frame rate never changes a game', () => {
  const frames = fc.array(fc.double({ min: 5, max: 900, noNaN: true }), { minLength: 1 });
  fc.assert(
    fc.property(anyMatch, frames, (match, lengths) => {
      const options = { ...match.options, maxTicks: 30 };
      const [stepped, timed] = [createGame(options), createGame(options)];
      const [first, second] = [new Pilot(match), new Pilot(match)];
      const expected = range(30).flatMap(() => (first.act(stepped), stepped.step()));

      const returned: GameEvent[] = [];
      const heard: GameEvent[] = [];
      const hooks = {
        beforeTick: (game: Game) => second.act(game),
        afterTick: (events: readonly GameEvent[]) => heard.push(...events),
      };
      timed.start();
      for (let i = 0; !timed.result; i++) {
        returned.push(...timed.advance(lengths[i % lengths.length], hooks));
      }
      expect([returned, heard, encodeReplay(timed)]).toEqual([
        expected,
        expected,
        encodeReplay(stepped),
      ]);
    }),
    runs(40),
  );
});
