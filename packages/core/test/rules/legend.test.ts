import {
  createGame,
  defineMode,
  encodeReplay,
  restoreGame,
  validateOptions,
  verifyReplay,
  type Game,
} from '@snake/core';
import { crates, keys, mines, mirror } from '@snake/core/modes';
import { describe, expect, test } from 'vitest';
import { expectBoard } from '../support/picture.js';
import { refusal } from '../support/refusal.js';

const doors = defineMode({
  name: 'doors',
  version: 1,
  tiles: { exit: {}, rock: { solid: true } },
  afterTick({ game, edit }) {
    const { x, y } = game.snakes[0].head;
    if (game.tileAt(x, y) === 'exit' && !game.food.length)
      edit({ type: 'end', status: 'won', reason: 'exit' });
  },
});

const level = {
  seed: 1,
  food: 0,
  map: '.>*.R\n...E.',
  legend: { '*': 'apple', E: 'exit', R: 'rock' },
  modes: [doors],
};

function play<G extends Game>(game: G, moves: string): G {
  for (const move of moves) {
    game.turn(({ u: 'up', r: 'right', d: 'down', l: 'left' } as const)[move]!);
    game.step();
  }
  return game;
}

test('a map draws foods and tiles', () => {
  const game = createGame(level);
  expectBoard(game, 'a>*.#\n.....');
  expect([game.tileAt(3, 1), game.tileAt(4, 0), game.changedCells]).toEqual(['exit', 'rock', []]);
});

test('a drawn level is won at its exit, and verifies', () => {
  const game = play(createGame(level), 'rrd');
  expect([game.status, game.result]).toEqual(['won', { reason: 'exit', winner: 0 }]);
  expect(verifyReplay(encodeReplay(game), level)).toMatchObject({ ok: true, status: 'won' });
});

test('a move is undone by a clone or a snapshot, and eaten food stays eaten', () => {
  const game = play(createGame(level), 'r');
  const copies = [game.clone(), restoreGame(game.snapshot(), { modes: [doors] })];
  expect(play(game, 'rr').status).toBe('over');
  for (const copy of copies) {
    expectBoard(copy, 'aa>.#\n.....');
    expect(play(copy, 'rd').status).toBe('won');
  }
});

test('drawn food counts towards `food`, and has its lifetime', () => {
  const foodKinds = [{ kind: 'apple', lifetime: 9 }];
  const foodOf = (food: number) =>
    createGame({ map: '>**\n...', legend: { '*': 'apple' }, foodKinds, food }).food;
  expect(foodOf(1)).toEqual([1, 2].map((x) => ({ x, y: 0, kind: 'apple', expiresAt: 9 })));
  expect(foodOf(3)).toHaveLength(3);
});

test('snakes and mazes keep off what is drawn', () => {
  const options = { food: 0, legend: { '*': 'apple' } };
  expectBoard(createGame({ ...options, map: '*.>.\n....' }), '*a>.\n....');
  expectBoard(createGame({ ...options, map: '*...\n.>..\n....', maze: 'box' }), '*###\na>..\n####');
});

test('a mode may bring a legend, which the caller may overrule', () => {
  const modes = [{ ...doors, options: { legend: { E: 'exit' } } }];
  const map = '>E\n..';
  validateOptions({ map, modes });
  expect(createGame({ map, modes }).tileAt(1, 0)).toBe('exit');
  expect(createGame({ map: '>.\nE.', modes, legend: { E: 'rock' } }).tileAt(0, 1)).toBe('rock');
});

test('the order of the signs, and their width, do not matter', () => {
  const legend = { R: 'rock', Ｅ: 'exit', '*': 'apple' };
  const game = createGame({ ...level, legend, map: '.>＊.R\n...Ｅ.' });
  expect(encodeReplay(game)).toBe(encodeReplay(createGame(level)));
});

test('validateOptions reads a map with its legend', () => {
  validateOptions({ map: level.map, legend: level.legend });
  expect(
    refusal(() => validateOptions({ map: level.map, legend: { '*': 'apple' } })),
  ).toMatchObject({
    field: 'map',
    message: expect.stringContaining('"R" at line 1, column 5'),
  });
});

const manySigns = Array.from({ length: 65 }, (_, i) => [String.fromCharCode(0x4e00 + i), 'apple']);

test.each([
  ['*=apple', 'legend must be an object, not "*=apple"'],
  [{ '*': 7 }, 'legend.* must be text'],
  [{ '*': 'aple' }, 'legend.* must be one of apple, exit, rock, not "aple"'],
  [{ apple: '*' }, 'legend has "apple": use one character'],
  ...['', ' ', '#', '.', '7', '>', 'v', 'V', '＃', '🍎'].map((sign) => [
    { [sign]: 'apple' },
    `legend has "${sign}"`,
  ]),
  [Object.fromEntries(manySigns), 'over 64 signs'],
])('a bad legend says which sign and why (%#)', (legend, words) => {
  const { field, message } = refusal(() => createGame({ legend, modes: [doors] } as never));
  expect([field, message]).toEqual(['legend', expect.stringContaining(words as string)]);
});

describe('built-in modes take up what is drawn', () => {
  const drawn = (mode: object, row: string, legend: object) =>
    createGame({
      seed: 1,
      food: 0,
      modes: [mode],
      legend,
      map: `${'.........\n'.repeat(3)}${row}${'\n.........'.repeat(4)}`,
    } as never);

  test('a crate is pushed to its mark, and opens', () => {
    const game = drawn(crates, '..>C.M...', { C: 'crate', M: 'mark' });
    expect(play(game, 'rrr').score).toBe(1);
  });

  test('a key opens a lock', () => {
    const game = drawn(keys, '..>K.L...', { K: 'key', L: 'lock' });
    expect(play(game, 'rrr').score).toBe(1);
  });

  test('a mine is lit', () => {
    expect(play(drawn(mines, '..>..M...', { M: 'mine' }), 'r').tileAt(5, 3)).toBe('lit-mine');
  });

  test('mirror reads a map with signs', () => {
    expect(play(drawn(mirror, '..>*.....', { '*': 'apple' }), 'r').score).toBe(1);
  });

  test('a crate needs a mark', () => {
    expect(refusal(() => drawn(crates, '..>C.....', { C: 'crate' })).message).toContain(
      'needs one mark for each crate',
    );
  });
});
