import { createGame, encodeReplay, loadReplay, type Game } from '@snake/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyMatch, runs } from '../support/any-rules.js';
import { expectSame, observe } from '../support/observe.js';
import { expectBoard, film } from '../support/picture.js';
import { Pilot } from '../support/pilot.js';

test('two heads that meet both die, and the food between them stays', () => {
  const { game, deaths } = film(
    `a>*<b  ax*xb
     .....  .....`,
  );
  expect(deaths).toMatchObject([0, 1].map((player) => ({ player, cell: { x: 2, y: 0 } })));
  expect(game.result).toEqual({ reason: 'head-on', winner: null });
});

test.each([
  `a><b  axxb
   ....  ....`,
  `.><.  .xx.
   ....  ....`,
])('two heads that swap cells both die (%#)', (strip) => {
  expect(film(strip).game.result).toEqual({ reason: 'head-on', winner: null });
});

test('a snake that runs into a rival leaves the board, and the rival wins', () => {
  const { game } = film(
    `.a...  .....
     .v...  .....
     .b>..  ..b>.`,
    { solidTail: true },
  );
  expect(game.result).toEqual({ reason: 'snake', winner: 1 });
  expect(game.snakes[0].body()).toEqual([
    { x: 1, y: 1 },
    { x: 1, y: 0 },
  ]);
});

test("a head may follow a rival's tail", () => {
  film(
    `a>b>.  .a>b>
     .....  .....`,
  );
});

test('but not on the tick that the rival eats', () => {
  const { game } = film(
    `a>b>*  ..bb>
     .....  .....`,
  );
  expect(game.result).toEqual({ reason: 'snake', winner: 1 });
});

test('a poison grows nobody, so the tail of the rival that bites it is gone', () => {
  film(
    `a>b>P  .a>.P
     .....  .....`,
    { foodKinds: [{ kind: 'poison', deadly: true }] },
  );
});

test('the dead block nobody after that tick, and play goes on while two live', () => {
  const { game } = film(
    `...a>  .....  ...^.
     .b>..  ..b>.  ...b.
     c>...  .c>..  ..c>.`,
    { turns: ['', '.u'] },
  );
  expect(game.status).toBe('playing');
  expect([game.turn('down', 0), game.safeMoves(0)]).toEqual([false, []]);
});

test('the death of the endWith player ends the game, and the best score wins', () => {
  const { game } = film(
    `.a>  ...
     b>.  .b>
     c>*  cc>`,
    { endWith: 0 },
  );
  expect(game).toMatchObject({ status: 'over', result: { reason: 'wall', winner: 2 } });
});

test('with a list in endWith, the game ends when the last of them dies', () => {
  const { game } = film(
    `..a>  ....  ....
     .b>.  ..b>  ....
     c>..  .c>.  ..c>
     d>..  .d>.  ..d>`,
    { endWith: [0, 1] },
  );
  expect(game).toMatchObject({ tick: 2, status: 'over', result: { reason: 'wall', winner: null } });
});

test('lists in endWith that name the same players give the same replay', () => {
  const replayOf = (endWith: number | number[]) =>
    encodeReplay(createGame({ seed: 1, players: 4, endWith }));
  expect([replayOf([1]), replayOf([1, 1])]).toEqual([replayOf(1), replayOf(1)]);
  expect(replayOf([2, 0, 2])).toBe(replayOf([0, 2]));
  expect([replayOf(1), replayOf([0, 2])].map((text) => text.slice(0, 3))).toEqual(['S1-', 'S2-']);
  expect(loadReplay(replayOf([2, 0])).game.options.endWith).toEqual([0, 2]);
});

test('deaths on one tick name the ending by their rank, not by their player', () => {
  const { game, deaths } = film(
    `a>P  axP
     .b>  .bx`,
    { foodKinds: [{ kind: 'poison', deadly: true }] },
  );
  expect(deaths.map(({ reason }) => reason)).toEqual(['poison', 'wall']);
  expect(game.result).toEqual({ reason: 'wall', winner: null });
});

test('running into a rival outranks running into oneself', () => {
  const { game, deaths } = film(
    `aaa>..  .aaa..  ..aa..  ..aa..
     ......  ...v..  ..<a^.  ..xax.
     bbb>..  .bbb>.  ..bbb.  ..bbb.`,
    { turns: ['dlu', '.ul'], solidTail: true },
  );
  expect(deaths.map(({ reason }) => reason)).toEqual(['self', 'snake']);
  expect(game.result?.reason).toBe('snake');
});

test('a room that only the dead could reach gets no more food', () => {
  const { game } = film(
    `*.a>  *...
     ####  ####
     b>..  .b>.
     c>..  .c>.`,
  );
  for (let i = 0; i < 4; i++) expect(game.edit({ type: 'add-food' })).toBeDefined();
  expect(game.edit({ type: 'add-food' })).toBeUndefined();
});

test('nor does one that edits have walled off', () => {
  const start = [0, 2, 3].map((y) => ({ x: y ? 0 : 1, y, direction: 'right' as const }));
  const game = createGame({ cols: 2, rows: 4, length: 1, start, food: 0 });
  for (const x of [0, 1]) game.edit({ type: 'add-wall', cell: { x, y: 1 } });
  game.step();
  for (let i = 0; i < 4; i++) game.edit({ type: 'add-food' });
  expectBoard(
    game,
    `..
     ##
     *>
     *>`,
  );
});

test('players listed in another order get the same game', () => {
  const rivalry = anyMatch.filter(
    ({ options }) => !/[<>^v]/.test(options.map ?? '') && createGame(options).snakes.length > 1,
  );
  fc.assert(
    fc.property(rivalry, (match) => {
      const game = createGame(match.options);
      const { start, endWith, players } = game.options;
      const flip = (player: number) => players - 1 - player;
      const flipped = createGame({
        ...game.options,
        start: [...start].reverse(),
        endWith: endWith === undefined ? undefined : [endWith].flat().map(flip),
      });
      const outcome = (played: Game) => ({
        ...observe(played),
        score: 0,
        ofModes: undefined,
        result: played.result?.reason,
      });
      const pilot = new Pilot(match);
      while (!game.result && game.tick < 60) {
        for (const [direction, player] of pilot.presses(game)) {
          game.turn(direction, player);
          flipped.turn(direction, flip(player));
        }
        game.step();
        flipped.step();
        const mirror = outcome(flipped);
        expectSame({ ...mirror, snakes: mirror.snakes.reverse() }, outcome(game));
      }
      const winner = game.result?.winner;
      expect(flipped.result?.winner).toBe(typeof winner === 'number' ? flip(winner) : winner);
    }),
    runs(50),
  );
});
