import {
  createGame,
  encodeReplay,
  loadReplay,
  restoreGame,
  SnakeError,
  verifyReplay,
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
import { anyMatch, anyRules, runs } from '../support/any-rules.js';
import { expectSame, observe, observeModel } from '../support/observe.js';
import { Pilot, playMatch } from '../support/pilot.js';
import { refusal } from '../support/refusal.js';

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

  test('a snapshot, with its checksum as it was or made right again', () => {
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
        for (const key of Object.keys(snapshot)) {
          const restored = tally.attempt(() =>
            restoreGame(sealSnapshot({ ...snapshot, [key]: value })),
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
