import { createGame, defineMode, encodeReplay, loadReplay, type Cell } from '@snake/core';
import { expect, test } from 'vitest';
import { range } from '../support/observe.js';
import { expectBoard, scene } from '../support/picture.js';
import { refusal } from '../support/refusal.js';

/** Cells as two digits each: x, then y. */
const cells = (text: string): Cell[] => text.split(' ').map(([x, y]) => ({ x: +x, y: +y }));

test('a snake is put on its cells, facing away from its neck, with no turns waiting', () => {
  const game = scene('a>...\n...*.\n.....');
  game.turn('down');
  game.edit({ type: 'place-snake', body: cells('21 31 32 22') });
  expectBoard(game, '.....\n..<a.\n..aa.');
  expect([game.food, game.score]).toEqual([[], 0]);
  game.step();
  expectBoard(game, '.....\n.<aa.\n...a.');
});

test('one cell keeps the heading, and a body may lie over the old one', () => {
  const game = scene('aa>.\n....');
  game.edit({ type: 'place-snake', body: cells('10') });
  expectBoard(game, '.>..\n....');
});

test('cells join across edges and through portals', () => {
  const game = scene('a>.0.\n.0...\n.....', { wrap: true });
  game.edit({ type: 'place-snake', body: cells('21 20 22') });
  expect(range(3).map((i) => game.snakes[0].segment(i)?.direction)).toEqual([
    'down',
    'down',
    'down',
  ]);
  game.edit({ type: 'place-snake', body: cells('40 01 41') });
  expect(range(3).map((i) => game.snakes[0].segment(i)?.direction)).toEqual([
    'right',
    'right',
    'right',
  ]);
});

test('a snake in another room takes the floor with it', () => {
  const game = scene('>.#..\n..#..', { food: 1 });
  game.edit({ type: 'place-snake', body: cells('30') });
  game.step();
  expect(game.food.map(({ x }) => x > 2)).toEqual([true]);
});

test('among rivals in other rooms, the floor is that of the rooms that hold a head', () => {
  const game = scene('>..#>..#...\n...#...#...', { food: 20 });
  const roomsFed = () => {
    for (const cell of game.food) game.edit({ type: 'remove-food', cell });
    game.step();
    return [...new Set(game.food.map(({ x }) => x >> 2))].sort();
  };
  const place = (first: string, second: string) =>
    [first, second].forEach((body, player) =>
      game.edit({ type: 'place-snake', player, body: cells(body) }),
    );
  place('01', '41');
  expect(roomsFed()).toEqual([0, 1]);
  place('80', '40');
  expect(roomsFed()).toEqual([1, 2]);
  place('41', '40');
  expect(roomsFed()).toEqual([1]);
});

test.each([
  [undefined, 'body must be a list of 1 to 100000, not undefined'],
  [[], 'body must be a list of 1 to 100000, not a list of 0'],
  [[[1, 1]], 'body[0].x must be a whole number from 0 to 4, not undefined'],
  [cells('40 50'), 'body[1].x must be a whole number from 0 to 4, not 5'],
  [cells('30 20'), 'body[1] (2, 0) is a wall or a portal'],
  [cells('41'), 'body[0] (4, 1) is a wall or a portal'],
  [cells('11 12'), 'body[1] (1, 2) holds another snake'],
  [cells('11 21 11'), 'body[2] (1, 1) is in it twice'],
  [cells('01 11 22'), 'body[1] (1, 1) is not beside the next cell'],
])('a bad body says which cell and why, and changes nothing (%#)', (body, message) => {
  const game = scene('>.#..\n.*..0\n.>..0');
  const before = game.snapshot();
  expect(refusal(() => game.edit({ type: 'place-snake', body } as never))).toMatchObject({
    field: 'body',
    message,
  });
  expect(game.snapshot()).toEqual(before);
});

test.each([0, 2])(
  'one that is placed as it is steered has not just moved on (%i turns round)',
  (turns) => {
    const wriggle = defineMode({
      name: 'wriggle',
      version: 1,
      steer({ edit, game }) {
        if (game.tick) return;
        edit({ type: 'place-snake', body: cells('21 11 01') });
        range(turns).forEach(() => edit({ type: 'reverse' }));
      },
    });
    const game = scene('a>...\n.....', { modes: [wriggle] });
    const [snake] = game.snakes;
    game.step();
    // A painter that saw a step would repaint only the ends.
    expect([snake.previousHead, snake.head]).toEqual(cells('31 31'));
    game.step();
    expect([snake.previousHead, snake.head]).toEqual(cells('31 41'));
  },
);

test('a mode that fails afterwards leaves the snake where it was', () => {
  const clumsy = defineMode({
    name: 'clumsy',
    version: 1,
    afterTick({ edit }) {
      edit({ type: 'place-snake', body: cells('31 21 11') });
      edit({ type: 'kill', reason: 'axe' });
      edit({ type: 'end', status: 'won', reason: 'exit' });
      throw new Error('oops');
    },
  });
  const game = scene('a>...\n..*..', { modes: [clumsy], lives: 2 });
  const before = game.snapshot();
  refusal(() => game.step());
  expect(game.snapshot()).toEqual(before);
  expectBoard(game, 'a>...\n..*..');
});

test('the longest body fits in a replay', () => {
  const body = range(100_000).map((i) => {
    const y = 924 + Math.floor(i / 1000);
    return { x: y % 2 ? 1023 - (i % 1000) : 24 + (i % 1000), y };
  });
  const game = createGame({ cols: 1024, rows: 1024 });
  game.edit({ type: 'place-snake', body });
  expect(loadReplay(encodeReplay(game)).game.snakes[0]).toMatchObject({
    length: 100_000,
    tail: body.at(-1),
  });
});
