import { createGame, encodeReplay, restoreGame, verifyReplay, type Snapshot } from '@snake/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sealSnapshot } from '../model/replay.js';
import { anyMatch, runs } from '../support/any-rules.js';
import { expectSame, observe } from '../support/observe.js';
import { cycle, Pilot } from '../support/pilot.js';
import { refusal } from '../support/refusal.js';

const issued = { seed: 'saved', cols: 8, rows: 8 };
const saved = cycle(createGame(issued), 50).snapshot();

test('a game that goes through JSON on every tick continues exactly as the original', () => {
  fc.assert(
    fc.property(anyMatch, (match) => {
      const game = createGame(match.options);
      let copy = game.clone();
      const pilots = [new Pilot(match), new Pilot(match)];
      while (!game.result && game.tick < 30) {
        pilots[0].act(game);
        pilots[1].act(copy);
        copy = restoreGame(JSON.stringify(copy.snapshot()));
        expectSame(copy.step(), game.step());
        expectSame(observe(copy), observe(game));
      }
      expect(restoreGame(copy.snapshot()).snapshot()).toEqual(game.snapshot());
    }),
    runs(30),
  );
});

test('a pause and the time within a tick are kept', () => {
  const game = createGame({ tickMs: 100 });
  game.start();
  game.advance(75);
  game.pause();
  expect(restoreGame(game.snapshot())).toMatchObject({ status: 'paused', progress: 0.75 });

  game.resume();
  game.advance(25);
  const restored = restoreGame(game.snapshot());
  restored.advance(74);
  expect(restored).toMatchObject({ tick: 0, progress: 0.99 });
});

test("a restored game's replay still verifies", () => {
  expect(verifyReplay(encodeReplay(cycle(restoreGame(saved))), issued)).toMatchObject({
    ok: true,
    score: 61,
  });
});

test.each(
  Object.entries({
    'indented, with CRLF': JSON.stringify(saved, null, 2).replaceAll('\n', '\r\n'),
    'with a byte order mark': `\ufeff${JSON.stringify(saved)}\n`,
    'with its keys in another order': JSON.stringify(saved, (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
    ),
  }),
)('a snapshot saved %s is the same', (_, text) => {
  expect(restoreGame(text).snapshot()).toEqual(saved);
});

test.each<[unknown, RegExp]>([
  [null, /an object/],
  ['', /JSON/],
  [JSON.stringify(saved).slice(0, -9), /JSON/],
  [{ ...saved, turns: undefined }, /turns/],
  [{ ...saved, replay: 7 }, /replay must be text, not 7/],
  [{ ...saved, score: 99 }, /score is unknown/],
  [{ ...saved, status: 'paused' }, /checksum/],
  [{ ...saved, replay: saved.replay.slice(0, -1) }, /checksum/],
])('a damaged snapshot is refused with the cause (%#)', (damaged, message) => {
  const error = refusal(() => restoreGame(damaged as Snapshot));
  expect(error.code).toBe('malformed');
  expect(error.message).toMatch(message);
});

test.each<Partial<Snapshot>>([
  { status: 'won' },
  { status: 'ready' },
  { turns: [['up', 'down']] },
  { turns: [['up', 'left', 'up']] },
  { turns: [[], []] },
  { clock: [2, 0] },
])('a right checksum does not excuse %j', (change) => {
  const error = refusal(() => restoreGame(sealSnapshot({ ...saved, ...change })));
  expect(error).toMatchObject({ code: 'malformed', field: 'snapshot' });
  expect(error.message).toContain(Object.keys(change)[0]);
});

test('an ended game cannot be brought back to play', () => {
  const ended = cycle(restoreGame(saved)).snapshot();
  expect(refusal(() => restoreGame(sealSnapshot({ ...ended, status: 'playing' }))).code).toBe(
    'malformed',
  );
});

test('an unknown version is refused as that, whatever else it holds', () => {
  const error = refusal(() => restoreGame({ version: 4, board: [] } as never));
  expect([error.code, error.message]).toEqual(['version', expect.stringContaining('version 4')]);
});

test('a snapshot may be longer than a replay, up to maxTicks', () => {
  const game = createGame({ wrap: true, food: 0 });
  while (game.tick <= 1_000_000) game.step();
  expect(restoreGame(game.snapshot()).tick).toBe(1_000_001);
  expect(refusal(() => restoreGame(saved, { maxTicks: 49 })).code).toBe('too-long');
});

test("a host's own member is ignored", () => {
  expect(restoreGame({ ...saved, host: { unaided: true } }).snapshot()).toEqual(saved);
});

test('a paused snapshot of version 1 stays paused, though its history has just been played', () => {
  const game = createGame({ seed: 1, food: 0 });
  game.step();
  game.pause();
  const restored = restoreGame(sealSnapshot({ ...game.snapshot(), version: 1, state: undefined }));
  restored.step();
  expect([restored.status, restored.tick]).toEqual(['paused', 1]);
});
