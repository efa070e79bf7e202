import {
  checkMode,
  createGame,
  defineMode,
  encodeReplay,
  loadReplay,
  restoreGame,
  verifyReplay,
  type Mode,
} from '@snake/core';
import { describe, expect, test } from 'vitest';
import { refusal } from '../support/refusal.js';

/** Scores some points on every tick. */
const paying =
  (by: number): Mode['afterTick'] =>
  ({ edit }) =>
    void edit({ type: 'score', by });

const first = defineMode({ name: 'wages', version: 1, afterTick: paying(1) });
const second = defineMode({ ...first, version: 2, afterTick: paying(10), options: { tickMs: 50 } });
const today = defineMode({
  name: 'wages',
  version: 3,
  afterTick: paying(100),
  steer: () => 'up',
  refuses: ({ modes }) => modes!.length > 1 && 'plays alone',
  earlier: [
    { version: 1, afterTick: paying(1), steer: undefined },
    { version: 2, afterTick: paying(10), steer: undefined, options: { tickMs: 50 } },
  ],
});
const company = defineMode({ name: 'company', version: 1 });
const rules = { seed: 'pay', food: 0, maxTicks: 4 };

function play(modes: Mode[], ticks = 4) {
  const game = createGame({ ...rules, modes });
  while (game.tick < ticks) game.step();
  return game;
}

test('a new game plays the newest version', () => {
  const game = play([today]);
  expect([game.score, JSON.stringify(game.options.modes)]).toEqual([400, '["wages@3"]']);
});

describe.each([
  ['version 1', [first], [today]],
  ['version 2', [second], [today]],
  ['a mix that is now refused', [first, company], [today, company]],
  [
    'a mix that the other mode now refuses',
    [first, company],
    [today, { ...company, refuses: () => 'will not' }],
  ],
  ['a mode that is a plain object', [first], [{ ...today }]],
])('a stored game of %s', (_, then: Mode[], modes: Mode[]) => {
  const original = play(then);
  const replay = encodeReplay(original);

  test('plays as it did, and can be played again from its options', () => {
    const playback = loadReplay(replay, { modes });
    playback.seek(Infinity);
    const again = createGame(playback.game.options);
    while (!again.result) again.step();
    for (const game of [playback.game, again]) expect(game.snapshot()).toEqual(original.snapshot());
  });

  test.each([true, false])('is restored, with seed: %s', (seed) => {
    const game = restoreGame(play(then, 2).snapshot({ seed }), { modes });
    while (!game.result) game.step();
    expect(game.snapshot({ seed })).toEqual(original.snapshot({ seed }));
  });

  test('verifies if the caller allows earlier versions', () => {
    const verify = (text: string, options = {}) =>
      verifyReplay(text, { ...rules, modes, ...options }, { earlier: true });
    expect(verify(replay)).toMatchObject({ ok: true, score: original.score });
    expect(verify(replay, { seed: 'other' })).toEqual({ ok: false, reason: 'seed' });
    expect(verify(replay, { cols: 30 })).toEqual({ ok: false, reason: 'options' });
    expect(verify('junk')).toEqual({ ok: false, reason: 'malformed' });
  });
});

test('verifyReplay takes only the newest version unless it is told otherwise', () => {
  const options = { ...rules, modes: [today] };
  for (const demands of [undefined, { earlier: false }]) {
    expect(verifyReplay(encodeReplay(play([first])), options, demands)).toEqual({
      ok: false,
      reason: 'mode',
    });
  }
  expect(verifyReplay(encodeReplay(play([today])), options, { earlier: true })).toMatchObject({
    score: 400,
  });
});

test.each([
  ['a version that is not listed', [{ ...first, version: 0 }], [today]],
  ['a later version', [{ ...first, version: 4 }], [today]],
  ['a mode less', [first], [today, company]],
  ['a mode more', [first, company], [today]],
  [
    "today's versions in a mix that is refused",
    [{ ...today, refuses: undefined }, company],
    [today, company],
  ],
])('allowing earlier versions does not let in %s', (_, played, modes) => {
  const verdict = verifyReplay(encodeReplay(play(played)), { ...rules, modes }, { earlier: true });
  expect(verdict).toEqual({ ok: false, reason: 'mode' });
});

test('a version that the mode does not list is refused by name', () => {
  const replay = encodeReplay(play([{ ...first, version: 0 }]));
  expect(refusal(() => loadReplay(replay, { modes: [today] })).message).toMatch(
    /"wages@0".*"wages@3"/,
  );
});

test.each([
  [{ version: 1 }, 'earlier must be a list'],
  [[1], 'earlier[0] must be an object'],
  [[{}], 'version must be'],
  [[{ version: 1, aftertick() {} }], 'aftertick is unknown'],
])('checkMode refuses earlier: %j', (earlier, message) => {
  expect(refusal(() => checkMode({ ...today, earlier })).message).toContain(message);
});
