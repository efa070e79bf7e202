import {
  createGame,
  encodeReplay,
  restoreGame,
  verifyReplay,
  type Game,
  type Refusal,
} from '@snake/core';
import { askBots, createSurvivor, type Bot } from '@snake/core/bots';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readReplay, seal, writeReplay } from '../model/replay.js';
import { anyMatch, runs } from '../support/any-rules.js';
import { cycle, playMatch } from '../support/pilot.js';
import { refusal } from '../support/refusal.js';

const issued = { seed: 7, cols: 6, rows: 4 };
const won = cycle(createGame(issued));
const replay = encodeReplay(won);

function edited(game: Game): Game {
  game.edit({ type: 'set-tick', tickMs: 125 });
  return game;
}

test('a finished game verifies with its own figures, under any rules', () => {
  fc.assert(
    fc.property(anyMatch, (match) => {
      const options = { maxTicks: 60, seed: 0, ...match.options };
      const game = playMatch({ ...match, options, meddling: 0 }, Infinity);
      const { score, tick: ticks, elapsedMs, status } = game;
      const scores = game.snakes.map((snake) => snake.score);
      const expected = { ok: true, score, eaten: game.snakes[0].eaten, ticks, elapsedMs, status };
      expect(verifyReplay(encodeReplay(game), options)).toEqual({
        ...expected,
        scores,
        winner: game.result?.winner,
      });
    }),
    runs(50),
  );
});

test('options are compared once resolved', () => {
  const foodKinds = [{ deadly: false, weight: 1, kind: 'apple' }];
  expect(verifyReplay(replay, { foodKinds, wrap: false, ...issued, seed: '7' }).ok).toBe(true);
  expect(verifyReplay(` ${replay}\n`, won.options).ok).toBe(true);
});

test.each<[Refusal, string, unknown]>([
  ['malformed', 'is empty', ''],
  ['malformed', 'is not text', { toString: () => replay }],
  ['malformed', 'is missing', undefined],
  ['malformed', 'is cut short', replay.slice(0, -1)],
  [
    'malformed',
    'goes on after its end',
    writeReplay({ ...readReplay(replay), ticks: won.tick + 1 }),
  ],
  ['version', 'is of version 4', seal(replay.slice(0, -7).replace('S1', 'S4'))],
  [
    'too-long',
    'claims a million and one ticks',
    writeReplay({ ...readReplay(replay), ticks: 1e6 + 1 }),
  ],
  ['edited', 'has an edit, even an idle one', encodeReplay(cycle(edited(createGame(issued))))],
  ['options', 'is slower', encodeReplay(cycle(createGame({ ...issued, tickMs: 126 })))],
  [
    'options',
    'has richer food',
    encodeReplay(cycle(createGame({ ...issued, foodKinds: [{ kind: 'apple', points: 9 }] }))),
  ],
  [
    'options',
    'starts elsewhere',
    encodeReplay(cycle(createGame({ ...issued, start: [{ x: 3, y: 0, direction: 'right' }] }))),
  ],
  ['seed', 'has another seed', encodeReplay(cycle(createGame({ ...issued, seed: 8 })))],
  ['unfinished', 'stops early', encodeReplay(cycle(createGame(issued), won.tick - 1))],
  ['unfinished', 'never starts', encodeReplay(createGame(issued))],
])('%s: the replay %s', (reason, _, text) => {
  expect(verifyReplay(text, issued)).toEqual({ ok: false, reason });
});

test("maxTicks is the caller's to set", () => {
  expect(verifyReplay(replay, issued, { maxTicks: won.tick }).ok).toBe(true);
  expect(verifyReplay(replay, issued, { maxTicks: won.tick - 1 })).toEqual({
    ok: false,
    reason: 'too-long',
  });
});

test("the server's own mistakes throw", () => {
  expect(refusal(() => verifyReplay(replay, { cols: 6 } as never)).field).toBe('seed');
  expect(refusal(() => verifyReplay(replay, { ...issued, cols: 0 })).field).toBe('cols');
  expect(refusal(() => verifyReplay(replay, issued, { maxTicks: -1 })).field).toBe('maxTicks');
});

describe('with bots', () => {
  const rules = { seed: 3, cols: 12, rows: 12, players: 2, endWith: 0, maxTicks: 200 };
  const bots = [undefined, createSurvivor()];

  /** The client saves and reloads on every tick, and so has new bots each time. */
  function replayWith(rival: () => Bot): string {
    let game = createGame(rules);
    while (!game.result) {
      game = restoreGame(game.snapshot());
      for (const { direction, player } of askBots(game, [createSurvivor(), rival()])) {
        if (direction) game.turn(direction, player);
      }
      game.step();
    }
    return encodeReplay(game);
  }

  test('an honest game is accepted', () => {
    expect(verifyReplay(replayWith(createSurvivor), rules, { bots })).toMatchObject({ ok: true });
  });

  test('a game in which the client has parked the bot is refused', () => {
    const parked: Bot = ({ tick }) => (['up', 'right', 'down', 'left'] as const)[tick % 4];
    const forged = replayWith(() => parked);
    expect(verifyReplay(forged, rules).ok).toBe(true);
    expect(verifyReplay(forged, rules, { bots })).toEqual({ ok: false, reason: 'bots' });
  });

  test('a bot that makes a mistake must go straight on', () => {
    const broken = [undefined, (() => 'north') as never];
    expect(
      verifyReplay(
        replayWith(() => () => undefined),
        rules,
        { bots: broken },
      ).ok,
    ).toBe(true);
    expect(verifyReplay(replayWith(createSurvivor), rules, { bots: broken }).ok).toBe(false);
  });

  test("a wrong list is the server's mistake", () => {
    expect(refusal(() => verifyReplay('', rules, { bots: [...bots, undefined] })).field).toBe(
      'bots',
    );
  });
});
