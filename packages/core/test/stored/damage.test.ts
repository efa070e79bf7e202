import {
  createGame,
  encodeReplay,
  loadReplay,
  restoreGame,
  SnakeError,
  verifyReplay,
  type Cell,
  type GameView,
} from '@snake/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  alphabet,
  frame,
  playReplay,
  readReplay,
  seal,
  sealSnapshot,
  writeReplay,
} from '../model/replay.js';
import { anyMatchWithModes } from '../support/any-modes.js';
import { anyMatch, anyRules, runs } from '../support/any-rules.js';
import { cellsOf, expectSame, observe, observeModel } from '../support/observe.js';
import { Pilot, playMatch } from '../support/pilot.js';
import { refusal } from '../support/refusal.js';
import { slotsIn } from '../support/slots.js';

/** Functions that each replace, insert or delete a character, or cut the text off. */
const mutations = (signs: string) =>
  fc
    .noBias(
      fc.array(
        fc.tuple(fc.nat(), fc.constantFrom(1, 1, 1, 1, 0, 2, 1e9), fc.constantFrom('', ...signs)),
        { minLength: 8 },
      ),
    )
    .map((changes) =>
      changes.map(([place, cut, sign]) => (text: string) => {
        const at = place % text.length;
        return text.slice(0, at) + sign + text.slice(at + cut);
      }),
    );

/** Counts what a reader makes of its inputs. It may throw nothing but a `SnakeError`. */
class Tally {
  opened = 0;
  refused = 0;

  attempt<T>(open: () => T, codes = ['malformed', 'version', 'too-long']): T | undefined {
    try {
      const value = open();
      this.opened++;
      return value;
    } catch (error) {
      if (!(error instanceof SnakeError) || !codes.includes(error.code)) throw error;
      this.refused++;
      return undefined;
    }
  }

  expectBoth(): void {
    expect(Math.min(this.opened, this.refused)).toBeGreaterThan(15);
  }
}

/** A legal game is one that the model reaches too, from the same inputs. */
function expectLegal(game: GameView): void {
  const seen = observe(game);
  expectSame({ ...observeModel(playReplay(encodeReplay(game))), status: seen.status }, seen);
}

/** A saved state need not be one that its history leads to, but it must be a state of the game. */
function expectSound(game: GameView): void {
  const { modes } = game.options;
  const living = game.snakes.filter(({ alive }) => alive);
  const keys = (cells: readonly Cell[]) => cells.map(({ x, y }) => `${x},${y}`).sort();
  const holding = (content: string) =>
    keys(cellsOf(game).filter(({ x, y }) => game.cellAt(x, y) === content));
  expect(!!game.result).toBe(game.status === 'over' || game.status === 'won');
  if (!game.result) expect(living.length).toBeGreaterThanOrEqual(Math.min(2, game.options.players));
  expect(game.food.filter(({ expiresAt = Infinity }) => expiresAt < game.tick)).toEqual([]);
  expectSame(observe(restoreGame(game.snapshot(), { modes })), observe(game));
  if (modes) return;

  expectSame(holding('food'), keys(game.food));
  if (living.length) expectSame(holding('snake'), keys(living.flatMap((snake) => snake.body())));
  for (const snake of game.snakes) {
    const body = snake.body();
    expectSame(
      body.slice(1).map((cell, i) => game.neighbor(cell, snake.segment(i)!.direction)),
      body.slice(0, -1),
    );
  }
}

/** Mostly near misses, which get past the check of the shape. */
function otherValues(value: unknown, cols: number): unknown[] {
  if (typeof value === 'number')
    return [-1, 1, -4, 4, cols + 2, 4 * cols + 8, -value, 0.5, 1e12].map((by) => value + by);
  if (typeof value === 'boolean') return [!value];
  if (Array.isArray(value))
    return [value.slice(1), value.slice(0, -1), [...value, value[0]], value.toReversed(), null];
  return [
    undefined,
    '',
    'up',
    'left',
    'p',
    'stone',
    'wall',
    'filled',
    'time',
    'playing',
    'won',
    {},
  ];
}

const anyGame = anyMatch.map((match) => playMatch(match, 25));

describe('changed text gives a clear refusal or a legal game', () => {
  test('a map', () => {
    const tally = new Tally();
    const mapped = anyRules.filter(({ map }) => !!map);
    fc.assert(
      fc.property(mapped, mutations('..##<>^v0049 \n\r\tx…'), (options, changes) => {
        for (const change of changes) {
          const map = change(options.map!);
          const game = tally.attempt(() => createGame({ ...options, map }), ['invalid']);
          if (game) expectLegal(new Pilot({ luck: 1, slips: 0, meddling: 0 }).play(game, 8));
        }
      }),
      runs(20),
    );
    tally.expectBoth();
  });

  test('a replay, whose checksum catches every change', () => {
    fc.assert(
      fc.property(anyGame, mutations(`${alphabet}=%é`), (game, changes) => {
        const replay = encodeReplay(game);
        for (const text of changes.map((change) => change(replay))) {
          if (text !== replay)
            expect(refusal(() => loadReplay(text)).code).toMatch(/malformed|version/);
        }
      }),
      runs(20),
    );
  });

  test('a replay with its checksum made right again', () => {
    const tally = new Tally();
    fc.assert(
      fc.property(
        anyGame,
        mutations(alphabet),
        mutations('0123456789-.,"[]{}e'),
        (game, anywhere, inHeader) => {
          const replay = encodeReplay(game);
          const { ticks, options, edits, turns } = readReplay(replay);
          const forged = [
            ...anywhere.map((change) => seal(change(replay.slice(0, -7)))),
            ...inHeader.map((change) =>
              frame(ticks, change(JSON.stringify([options, ...edits])), turns),
            ),
            ...turns
              .slice(0, 3)
              .map((turn, i) =>
                writeReplay({ ticks, options, edits, turns: turns.with(i, turn ^ (i + 1)) }),
              ),
          ];
          for (const text of forged) {
            const playback = tally.attempt(() => loadReplay(text, { maxTicks: 100 }));
            const verdict = verifyReplay(text, game.options, { maxTicks: 100 });
            playback?.seek(Infinity);
            if (playback && playback.game.cols * playback.game.rows < 400)
              expectLegal(playback.game);
            if (verdict.ok) expect(verdict.score).toBe(playback?.game.score);
          }
        },
      ),
      runs(30),
    );
    tally.expectBoth();
  });

  test('a snapshot with any one value changed, and its checksum made right again', () => {
    const tally = new Tally();
    const games = fc.oneof(
      anyGame,
      anyMatchWithModes.map((match) => playMatch(match, 12)),
    );
    fc.assert(
      fc.property(
        games,
        fc.noBias(fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 40, maxLength: 40 })),
        (game, picks) => {
          const { modes } = game.options;
          for (const [place, choice] of picks) {
            const snapshot = game.snapshot({ seed: place % 5 > 0 });
            const slots = slotsIn(snapshot).filter(([, key]) => key !== 'json');
            const [holder, key] = slots[place % slots.length];
            const others = otherValues(holder[key], game.cols);
            holder[key] = others[choice % others.length];
            const text = JSON.stringify(sealSnapshot(JSON.parse(JSON.stringify(snapshot))));
            const restored = tally.attempt(() => restoreGame(text, { modes }));
            restored?.resume();
            for (let i = 0; restored && i < 4; i++) {
              expectSound(restored);
              new Pilot({ luck: choice, slips: 0, meddling: 0 }).play(restored, 1);
            }
          }
        },
      ),
      runs(60),
    );
    tally.expectBoth();
  });

  test('a snapshot, with its checksum as it was, or of version 1 and made right again', () => {
    const tally = new Tally();
    const other = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom('ready', 'paused', 'won', [['up']], [[], ['down', 'left']], [1, 1]),
    );
    fc.assert(
      fc.property(anyGame, mutations('0123456789,"[]{} '), other, (game, changes, value) => {
        const snapshot = game.snapshot();
        for (const change of changes) {
          const restored = tally.attempt(() => restoreGame(change(JSON.stringify(snapshot))));
          if (restored) expect(restored.snapshot()).toEqual(snapshot);
        }
        const ofVersion1 = { ...snapshot, version: 1, state: undefined };
        for (const key of Object.keys(snapshot)) {
          const restored = tally.attempt(() =>
            restoreGame(sealSnapshot({ ...ofVersion1, [key]: value })),
          );
          restored?.resume();
          restored?.step();
          if (restored) expectLegal(restored);
        }
      }),
      runs(50),
    );
    tally.expectBoth();
  });
});
