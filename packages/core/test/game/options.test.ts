import { createGame, validateOptions, type Game, type GameOptions } from '@snake/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyRules, runs } from '../support/any-rules.js';
import { observe, range } from '../support/observe.js';
import { refusal } from '../support/refusal.js';

const head = (x: number, y: number, direction = 'right') => ({ x, y, direction });
const kinds = (count: number) => range(count).map((i) => ({ kind: `${i}` }));

test('the defaults', () => {
  expect(createGame({ seed: 7, wrap: undefined }).options).toEqual({
    ...{ seed: '7', cols: 20, rows: 20, tickMs: 125, length: 3, players: 1, start: [head(10, 10)] },
    ...{ wrap: false, solidTail: false, food: 1, scoring: 'points' },
    foodKinds: [{ kind: 'apple', grow: 1, points: 1, weight: 1 }],
  });
});

test('game.options makes the same game again, also through JSON', () => {
  fc.assert(
    fc.property(anyRules, (options) => {
      const game = createGame({ ...options, seed: undefined });
      const again = createGame(JSON.parse(JSON.stringify(game.options)));
      expect([again.options, observe(again)]).toEqual([game.options, observe(game)]);
    }),
    runs(50),
  );
});

test.each<[unknown, string, RegExp]>([
  [null, 'options', /an object/],
  [[], 'options', /an object/],
  [{ width: 5 }, 'width', /unknown.*cols/],
  [JSON.parse('{"__proto__":{}}'), '__proto__', /unknown/],
  [{ seed: NaN }, 'seed', /NaN/],
  [{ seed: 'x'.repeat(1025) }, 'seed', /1024/],
  [{ cols: 1 }, 'cols', /2 to 1024, not 1/],
  [{ cols: '20' }, 'cols', /not "20"/],
  [{ rows: 1025 }, 'rows', /2 to 1024/],
  [{ rows: 10.5 }, 'rows', /whole/],
  [{ tickMs: 0 }, 'tickMs', /1 to 10000/],
  [{ tickMs: 10_001 }, 'tickMs', /1 to 10000/],
  [{ speedUp: { every: 5, byMs: 10 } }, 'speedUp', /speedUp\.minMs/],
  [{ length: 0 }, 'length', /from 1/],
  [{ length: 30 }, 'length', /does not fit/],
  [{ length: 21, wrap: true }, 'length', /does not fit/],
  [{ players: 5 }, 'players', /1 to 4/],
  [{ players: 4, rows: 3 }, 'players', /does not fit/],
  [{ start: [head(20, 0)] }, 'start', /off the board/],
  [{ start: [head(5, 5), head(5, 5)] }, 'start', /taken/],
  [{ start: [head(5, 5, 'north')] }, 'start', /start\[0\]\.direction.*up, right, down, left/],
  [{ start: [head(5, 5)], players: 2 }, 'start', /each of 2/],
  [{ wrap: 'false' }, 'wrap', /true, false/],
  [{ maze: 'spiral' }, 'maze', /box, corners, cross, lanes, rooms/],
  [{ map: ['..', '..'] }, 'map', /text/],
  [{ map: '.'.repeat(2_097_153) }, 'map', /2097152/],
  [{ food: -1 }, 'food', /0 to 10000/],
  [{ food: 10_001 }, 'food', /0 to 10000/],
  [{ foodKinds: [] }, 'foodKinds', /1 to 64/],
  [{ foodKinds: kinds(65) }, 'foodKinds', /1 to 64/],
  [{ foodKinds: [{ kind: 'x'.repeat(65) }] }, 'foodKinds', /64 characters/],
  [{ foodKinds: [{ kind: 'a' }, { kind: 'a' }] }, 'foodKinds', /has "a" twice/],
  [{ foodKinds: [{ kind: 'a', colour: 'red' }] }, 'foodKinds', /colour is unknown/],
  [{ foodKinds: [{ kind: 'a', pointsPerTickLeft: 1 }] }, 'foodKinds', /lifetime/],
  [{ foodKinds: [{ kind: 'a', deadly: true }] }, 'foodKinds', /neither deadly/],
  [{ scoring: 'pace', targetScore: 5 }, 'targetScore', /points scoring/],
  [{ maxTicks: Infinity }, 'maxTicks', /Infinity/],
  [{ starveAfter: 0 }, 'starveAfter', /from 1/],
  [{ endWith: 1 }, 'endWith', /below 1/],
])('wrong options name the field and what is allowed (%#)', (options, field, message) => {
  const error = refusal(() => createGame(options as GameOptions));
  expect(error).toMatchObject({ name: 'SnakeError', code: 'invalid', field });
  expect(error.message).toMatch(message);
  expect(error.message.length).toBeLessThan(300);
});

test('the limits themselves play', () => {
  const largest = createGame({
    ...{ seed: 'x'.repeat(1024), cols: 1024, rows: 1024, tickMs: 10_000, players: 4 },
    ...{ food: 10_000, foodKinds: kinds(64) },
  });
  largest.step();
  expect(largest.food).toHaveLength(10_000);
  expect(createGame({ cols: 2, rows: 2, tickMs: 1 }).food).toHaveLength(1);
});

test('any JSON in any option gives a game or a SnakeError', () => {
  const keys = [...Object.keys(createGame().options), 'map', 'maze', 'speedUp', 'endWith'];
  fc.assert(
    fc.property(fc.constantFrom(...keys), fc.jsonValue({ maxDepth: 2 }), (key, value) => {
      try {
        createGame({ [key]: value }).step();
      } catch (error) {
        expect(error).toMatchObject({ name: 'SnakeError', code: 'invalid' });
      }
    }),
    runs(300),
  );
});

test.each<[string, (game: Game) => unknown]>([
  ['direction', (game) => game.turn('UP' as 'up')],
  ['direction', (game) => game.neighbor({ x: 0, y: 0 }, 'north' as 'up')],
  ['player', (game) => game.turn('up', 1)],
  ['player', (game) => game.turn('up', 'length' as never)],
  ['player', (game) => game.safeMoves(-1)],
  ['ms', (game) => game.advance(NaN)],
  ['ms', (game) => game.advance(Infinity)],
  ['x', (game) => game.cellAt({ x: 3, y: 3 } as never, undefined as never)],
  ['x', (game) => game.cellAt('10' as never, 10)],
  ['y', (game) => game.cellAt(3, 2.5)],
  ['x', (game) => game.neighbor([3, 3] as never, 'up')],
  ['maxTicks', (game) => game.advance(1000, { maxTicks: 0 })],
])('a wrong %s is refused, and changes nothing (%#)', (field, call) => {
  const game = createGame();
  game.start();
  const before = game.snapshot();
  expect(refusal(() => call(game))).toMatchObject({ code: 'invalid', field });
  expect(game.snapshot()).toEqual(before);
});

test('validateOptions refuses a wrong value, and leaves what only does not fit to createGame', () => {
  expect(() => validateOptions({ cols: 1 })).toThrow('cols must be');
  expect(() => validateOptions({ map: '...\n..' })).toThrow('line 2');
  validateOptions({ cols: 4, length: 30 });
  expect(() => createGame({ cols: 4, length: 30 })).toThrow('length');
});
