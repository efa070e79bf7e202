import { createGame } from '@snake/core';
import { describe, expect, test } from 'vitest';
import { expectBoard } from '../support/picture.js';
import { refusal } from '../support/refusal.js';

const rows = ['#######', '#7...v#', '#.#.7.#', '#######'];
const map = rows.join('\n');

test("a map's size and heads win over cols, rows and start", () => {
  const start = [{ x: 1, y: 1, direction: 'up' as const }];
  const game = createGame({ map: '..>..\n.#...\n.<...', cols: 9, rows: 9, start, food: 0 });
  expectBoard(
    game,
    `aa>..
     .#...
     .<bb.`,
  );
});

test('players past its heads get starts of their own, and heads past its players are floor', () => {
  const board = { map: '..>...\n......\n......\n...<..', food: 0, length: 2 };
  expect(createGame({ ...board, players: 3 }).snakes).toHaveLength(3);
  expect(createGame({ ...board, players: 1 }).cellAt(3, 3)).toBe('empty');
});

describe('a map with no head gets a free start', () => {
  const nine = ['.........', '.........', '.....#...', '.........', '.........'].join('\n');

  test.each([
    ['a wall before the middle', nine, 3],
    ['a wall in the middle', '...\n.#.\n...', 2],
    ['only upright corridors', '#.##\n#.##\n#.##\n#.##\n#.##', 3],
    ['a small room before the large one', '....#\n#####\n#####\n.....\n.....', 3],
  ])('with %s', (_, map, length) => {
    const game = createGame({ map, seed: 1 });
    expect(game.snakes[0].length).toBe(length);
    expect(game.safeMoves()).toContain(game.snakes[0].direction);
    expect(createGame(game.options).snapshot()).toEqual(game.snapshot());
  });

  test('in its largest room', () => {
    const { head } = createGame({ map: '....#\n#####\n#####\n.....\n.....' }).snakes[0];
    expect(head.y).toBeGreaterThan(2);
  });

  test('unless a shorter snake fits in the middle', () => {
    expect(createGame({ map: '.......\n..#....\n.......' }).options).toMatchObject({
      length: 1,
      start: [{ x: 3, y: 1 }],
    });
  });
});

test('portals are listed in the order of their digits', () => {
  expect(createGame({ map: '9>.2\n2..9' }).portals).toEqual([
    [
      { x: 3, y: 0 },
      { x: 0, y: 1 },
    ],
    [
      { x: 0, y: 0 },
      { x: 3, y: 1 },
    ],
  ]);
});

describe('a map as people type it gives the same game', () => {
  test.each(
    Object.entries({
      CRLF: rows.join('\r\n'),
      'spaces for line breaks': ` ${rows.join('  ')}\n`,
      'CR alone': rows.join('\r'),
      'a byte order mark': `\ufeff${map}`,
      indentation: rows.map((row) => `    ${row}`).join('\n'),
      'tabs, and a first row with none': rows.join('\n\t\t'),
      'trailing spaces': rows.join('  \n'),
      'no-break spaces': rows.join('\n\u00a0\u00a0'),
      'blank lines around it': `\n  \n${map}\n\n`,
      'an ellipsis for three dots': map.replace('...', '…'),
      'full-width signs': map.replaceAll('#', '＃').replaceAll('7', '７'),
      'a capital V': map.toUpperCase(),
    }),
  )('with %s', (_, typed) => {
    expect(createGame({ map: typed, seed: 1 }).snapshot()).toEqual(
      createGame({ map, seed: 1 }).snapshot(),
    );
  });
});

describe('a wrong map is refused with its place in the text', () => {
  test.each([
    ['a short row', '\n  ....\n  .>.\n  ....', /3 cells at line 3/],
    ['a long row', '.>..\r\n....\r\n.....', /5 cells at line 3/],
    ['a blank line inside', '.>..\n\n....', /0 cells at line 2/],
    ['an unknown sign', '\n  .>..\n  ..o.', /"o" at line 3, column 5/],
    ['a space for floor', '#>.#\n#  #', /" " at line 2, column 2/],
    ['an emoji', '.>..\n.🍎..', /"🍎" at line 2, column 2/],
    ['markup', '.>..\n<b>x', /"b" at line 2, column 2/],
    ['a lone portal', '.>..\n...5', /no twin at line 2, column 4/],
    ['a third portal', '5>.5\n.5..', /"5" at line 2, column 2/],
    ['a fifth head', 'vvvvv\n.....', /"v" at line 1, column 5/],
    ['a head that faces a wall', '\n ....\n ..>#', /line 3, column 4 faces a wall/],
    ['one that faces it through a portal', '.>0.\n0#..', /line 1, column 2 faces a wall/],
    ['no floor', '###\n###', /no room for a snake/],
    ['one row', '.>..', /4 by 1/],
    ['nothing', ' \n ', /0 by 0/],
    ['1025 columns', `${'.'.repeat(1025)}\n`.repeat(2), /2 to 1024/],
  ])('%s', (_, wrong, message) => {
    const error = refusal(() => createGame({ map: wrong }));
    expect(error).toMatchObject({ code: 'invalid', field: 'map' });
    expect(error.message).toMatch(message);
  });
});

test('the largest map opens with CRLF and indentation', () => {
  const game = createGame({ map: `        ${'.'.repeat(1024)}\r\n`.repeat(1024) });
  expect([game.cols, game.rows]).toEqual([1024, 1024]);
});
