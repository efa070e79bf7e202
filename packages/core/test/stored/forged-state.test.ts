import { defineMode, createGame, restoreGame, SnakeError, type Game, type Mode } from '@snake/core';
import { arena, crates } from '@snake/core/modes';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allModes, firstVersions, playUntil } from '../built-in/play.js';
import { sealSnapshot } from '../model/replay.js';
import { runs } from '../support/any-rules.js';
import { refusal } from '../support/refusal.js';
import { slotsIn } from '../support/slots.js';

/** The game of one mode, restored after a change to that mode's state. */
function forged(game: Game, change: (root: { state: any }) => void): Game {
  const snapshot: any = game.snapshot();
  const [saved] = snapshot.state.modes;
  const root = { state: JSON.parse(saved.json) };
  change(root);
  saved.json = JSON.stringify(root.state);
  return restoreGame(sealSnapshot(snapshot), { modes: game.options.modes });
}

const numbers = [-1, 0.5, 99, 1e4, 1e8, 2 ** 53, 1e300].flatMap((number) => [number, -number]);
const others = [undefined, null, true, '', 'up', '9999999', [], [[]], [null], {}, { length: 1e9 }];

const damage: fc.Arbitrary<(old: unknown) => unknown> = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...numbers).map((value) => () => value) },
  { weight: 2, arbitrary: fc.constantFrom(...others).map((value) => () => value) },
  fc.constant((old: unknown) => Array(300).fill(old).flat()),
);

const withState = [...allModes, ...firstVersions.filter((_, i) => allModes[i].earlier)].filter(
  (mode) => mode.state,
);

test.each(withState.map((mode) => [`${mode.name}@${mode.version}`, mode] as [string, Mode]))(
  'no saved state makes %s hang, or throw anything but a SnakeError',
  (_, mode) => {
    const game = createGame({ cols: 12, rows: 10, food: 2, seed: 1, modes: [mode] });
    const saves = [0, 30, 60, 90].map((tick) => playUntil(game, tick).clone());
    const changes = fc.array(fc.tuple(fc.nat(), damage), { minLength: 1, maxLength: 2 });
    let playedOn = 0;
    fc.assert(
      fc.property(fc.constantFrom(...saves), fc.noBias(changes), (saved, changes) => {
        try {
          const restored = forged(saved, (root) => {
            for (const [place, replace] of changes) {
              const slots = slotsIn(root);
              const [holder, key] = slots[place % slots.length];
              holder[key] = structuredClone(replace(holder[key]));
            }
          });
          if (playUntil(restored, saved.tick + 15).tick > saved.tick) playedOn++;
        } catch (error) {
          if (!(error instanceof SnakeError)) throw error;
        }
      }),
      runs(40),
    );
    expect(playedOn).toBeGreaterThan(0);
  },
);

test('a ring far outside the arena is harmless', () => {
  const game = forged(createGame({ modes: [arena] }), ({ state }) => {
    Object.assign(state, { ring: -1e8, closesAt: 1 });
  });
  expect(game.step()).toMatchObject([{ name: 'close' }]);
});

test('a state that a hook goes through again and again is stopped', () => {
  const game = forged(
    createGame({ seed: 1, foodKinds: [{ kind: 'apple', lifetime: 1 }], modes: [crates] }),
    ({ state }) => {
      state.crates = Array(20_000).fill({ cell: { x: 0, y: 0 }, mark: { x: 0, y: 0 } });
    },
  );
  expect(refusal(() => game.step()).message).toMatch(/too much work/);
});

test('a hook that reads the game without end is stopped, and its tick is undone', () => {
  const restless = defineMode({
    name: 'restless',
    version: 1,
    afterTick({ game }) {
      while (game.tick > 1 && game.food.length);
    },
  });
  const game = createGame({ food: 100, modes: [restless] });
  game.step();
  const before = game.snapshot();
  expect(refusal(() => game.step())).toMatchObject({
    code: 'mode',
    message: expect.stringMatching(/"restless" failed in afterTick on tick 2: .* too much work/),
  });
  expect(game.snapshot()).toEqual(before);
});
