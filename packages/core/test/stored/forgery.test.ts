import { createGame, loadReplay, type Edit } from '@snake/core';
import { describe, expect, test } from 'vitest';
import { frame, seal, writeReplay } from '../model/replay.js';
import { range } from '../support/observe.js';
import { refusal } from '../support/refusal.js';

describe('a replay that is no legal game is refused with the cause', () => {
  const options = { seed: 'forged', food: 0 };
  const grow: Edit = { type: 'grow', by: 1 };
  const threeHeads = createGame({ ...options, map: '....>\n>....\n>....' }).options;

  test.each<[string, string, RegExp]>([
    ['other text', 'hello', /S1-/],
    ['a number with no end', seal('S1-____'), /does not end/],
    ['a header past the end', seal('S1-Av'), /inside its header/],
    ['a header that is not JSON', frame(0, '[{'), /JSON/],
    ['a header with an endless seed', frame(0, `[{"seed":"${'a'.repeat(3e6)}"}]`), /item of over/],
    ['a header nested deep', frame(0, '['.repeat(1e5) + ']'.repeat(1e5)), /over 2000 values/],
    [
      'a header that is wide',
      frame(0, `[{"seed":""},[${'[],'.repeat(1e5)}0]]`),
      /over 2000 values/,
    ],
    ['a stray character', writeReplay({ options }).replace('-', '-%'), /stray "%" at character 4/],
    ['the wrong version for its rules', frame(0, '[{"seed":""}]', [], 2), /not of version 2/],
    ['no seed', frame(0, '[{}]'), /seed/],
    ['a wrong option', writeReplay({ options: { ...options, cols: 1e9 } }), /cols/],
    ['ticks after the end', writeReplay({ options, ticks: 11 }), /end on tick 10/],
    ['a turn on tick 0', writeReplay({ options, ticks: 1, turns: [0] }), /order/],
    ['two turns on one tick', writeReplay({ options, ticks: 1, turns: [2, 0] }), /order/],
    [
      'a turn after the last tick',
      writeReplay({ options, ticks: 1, turns: [4] }),
      /after its last tick/,
    ],
    [
      'a turn of a dead snake',
      writeReplay({ options: threeHeads, ticks: 2, turns: [12] }),
      /dead snake/,
    ],
    [
      'an edit after the last tick',
      writeReplay({ options, edits: [[1, grow]] }),
      /after its last tick/,
    ],
    ['an edit before the start', writeReplay({ options, edits: [[-1, grow]] }), /edit/],
    ['an edit after the end', writeReplay({ options, ticks: 10, edits: [[10, grow]] }), /edit/],
    [
      'edits out of order',
      writeReplay({
        options,
        ticks: 3,
        edits: [
          [2, grow],
          [1, grow],
        ],
      }),
      /edit/,
    ],
    [
      'a wall on the snake',
      writeReplay({ options, edits: [[0, { type: 'add-wall', cell: { x: 9, y: 10 } }]] }),
      /empty/,
    ],
  ])('%s', (_, text, message) => {
    const error = refusal(() => loadReplay(text));
    expect(error).toMatchObject({ code: 'malformed', field: 'replay' });
    expect(error.message).toMatch(message);
  });

  test('an unknown version, whatever follows it', () => {
    const error = refusal(() => loadReplay('S4-anything, in any form'));
    expect([error.code, error.message]).toEqual(['version', expect.stringContaining('version 4')]);
  });
});

describe('a text cannot ask for hours of work', () => {
  const endless = { seed: 'hostile', wrap: true, food: 0 };
  const wall = (x: number, y: number): Edit => ({ type: 'add-wall', cell: { x, y } });

  const door = (x: number, y: number): Edit[] => [
    wall(x, y),
    { type: 'remove-wall', cell: { x, y } },
  ];

  const fleeting = { kind: 'fleeting', grow: 0, lifetime: 1 };
  const rare = range(63).map((i) => ({ kind: `${i}`, weight: 1e-9, every: 1e9 }));

  test.each(
    Object.entries({
      'a trillion ticks': writeReplay({ options: endless, ticks: 1e12 }),
      'ten thousand foods that expire, and an edit to hide behind': writeReplay({
        options: { ...endless, cols: 1024, rows: 20, food: 10_000, foodKinds: [fleeting] },
        ticks: 1e6,
        edits: [[0, { type: 'score', by: 1 }]],
      }),
      'sixteen million characters': ' '.repeat(16_000_001),
      'a million spaces between letters': `S1-${'A '.repeat(1e6)}`,
      'hundreds of foods that expire on every tick': writeReplay({
        options: { ...endless, food: 300, foodKinds: [fleeting, ...rare] },
        ticks: 1e6,
      }),
      'a door between the halves of the largest board': writeReplay({
        options: { seed: 'hostile', cols: 1024, rows: 1024 },
        edits: [
          ...range(1023).map((y) => wall(100, y)),
          ...range(9000).flatMap(() => door(100, 1023)),
        ].map((edit) => [0, edit]),
      }),
    }),
  )('%s', (_, text) => {
    expect(refusal(() => loadReplay(text)).code).toBe('too-long');
  });
});
