import {
  createGame,
  defineMode,
  encodeReplay,
  loadReplay,
  restoreGame,
  verifyReplay,
} from '@snake/core';
import { createSolver, createSurvivor, evaluate, whyUnsolvable } from '@snake/core/bots';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyMatchWithModes } from '../support/any-modes.js';
import { runs } from '../support/any-rules.js';
import { expectSame, observe } from '../support/observe.js';
import { Pilot, playMatch } from '../support/pilot.js';
import { refusal } from '../support/refusal.js';

const embers = defineMode({
  name: 'embers',
  version: 1,
  tiles: { ember: { solid: true } },
  state: () => ({ meals: 0 }),
  afterTick(context, events) {
    if (!events.some((event) => event.type === 'eat') || ++context.state.meals % 2) return;
    const cell = context.freeCell();
    if (cell) context.edit({ type: 'set-tile', cell, tile: 'ember' });
  },
});
const issued = { seed: 'secret', cols: 10, rows: 10, maxTicks: 150, modes: [embers] };
const pilot = () => new Pilot({ luck: 1, slips: 0, meddling: 0 });
const played = pilot().play(createGame(issued), Infinity);

test('a clone, a restored save and a replay all go on as the original does', () => {
  fc.assert(
    fc.property(anyMatchWithModes, (match) => {
      const { modes } = match.options;
      const game = createGame(match.options);
      let copies = [game, game.clone(), game.clone()];
      const pilots = copies.map(() => new Pilot(match));
      while (!game.result && game.tick < 25) {
        copies.forEach((copy, i) => pilots[i].act(copy));
        copies = [
          game,
          copies[1].clone(),
          restoreGame(JSON.stringify(copies[2].snapshot()), { modes }),
        ];
        const seen = copies.map((copy) => [copy.step(), observe(copy), copy.snapshot()]);
        expectSame(seen.slice(1), [seen[0], seen[0]]);
      }
      const playback = loadReplay(encodeReplay(copies[2]), { modes });
      for (const tick of [Infinity, 1, Infinity]) playback.seek(tick);
      expectSame(observe(playback.game), observe(game));
    }),
    runs(80),
  );
});

test('a game with any modes verifies', () => {
  fc.assert(
    fc.property(anyMatchWithModes, (match) => {
      const options = { seed: 0, maxTicks: 40, ...match.options };
      const game = playMatch({ ...match, options, meddling: 0 }, Infinity);
      expect(verifyReplay(encodeReplay(game), options)).toMatchObject({
        ok: true,
        score: game.score,
      });
    }),
    runs(40),
  );
});

test('a mode that is missing, or of another version, is refused by name', () => {
  const newer = { ...embers, version: 2 };
  for (const modes of [undefined, [newer]]) {
    const calls = [
      () => loadReplay(encodeReplay(played), { modes }),
      () => restoreGame(played.snapshot(), { modes }),
    ];
    for (const call of calls) {
      expect(refusal(call)).toMatchObject({
        code: 'mode',
        message: expect.stringContaining('"embers@1"'),
      });
    }
    expect(verifyReplay(encodeReplay(played), { ...issued, modes })).toEqual({
      ok: false,
      reason: 'mode',
    });
  }
  expect(restoreGame(played.snapshot(), { modes: [newer, embers] }).options.modes).toEqual([
    embers,
  ]);
});

test('restoring runs no hook', () => {
  const fail = () => JSON.parse('{');
  const broken = { ...embers, state: fail, setup: fail, afterTick: fail };
  expect(observe(restoreGame(played.snapshot(), { modes: [broken] }))).toEqual(observe(played));
});

describe('a snapshot with no seed', () => {
  const game = pilot().play(createGame(issued), 40);
  const blind = game.snapshot({ seed: false });

  test('tells nothing of the seed, and shows the same game', () => {
    expect([blind.replay, JSON.stringify(blind).includes('secret')]).toEqual(['', false]);
    const restored = restoreGame(blind, { modes: [embers] });
    expect(observe(restored)).toEqual(observe(game));
    expect([restored.seed, restored.snapshot()]).toEqual(['', blind]);
    expect(refusal(() => encodeReplay(restored)).message).toMatch(/no seed/);
  });

  test('steps, but places nothing at random', () => {
    const litter = defineMode({
      ...embers,
      afterTick({ freeCell, edit, random }) {
        expect(freeCell()).toBeUndefined();
        edit({ type: 'set-tile', cell: { x: random(10), y: 0 }, tile: 'ember' });
      },
    });
    const restored = pilot().play(restoreGame(blind, { modes: [litter] }), 20);
    expect(restored).toMatchObject({ score: game.score + 1, food: [], edits: game.edits });
    expect(restored.edit({ type: 'add-food' })).toBeUndefined();
  });
});

describe('bots', () => {
  const key = { x: 1, y: 1 };
  const locked = defineMode({
    name: 'locked',
    version: 1,
    tiles: { box: { solid: true } },
    setup: ({ game, edit }) => void edit({ type: 'set-tile', cell: game.food[0], tile: 'box' }),
    goals: ({ game }) => (game.tileAt(game.food[0].x, game.food[0].y) ? [key] : []),
    afterTick({ game, edit }) {
      const { x, y } = game.snakes[0].head;
      if (x === key.x && y === key.y) edit({ type: 'set-tile', cell: game.food[0], tile: null });
    },
  });

  test('follow goals, and keep off solid tiles', () => {
    const options = { modes: [locked, embers], targetScore: 10, maxTicks: 1000 };
    expect(evaluate({ bots: [createSurvivor()], options, seeds: 3 }).endings).toEqual({
      target: 3,
    });
  });

  test('play on where a snake can wait at an edge, and with twins', () => {
    const calm = defineMode({
      name: 'calm',
      version: 1,
      twin: true,
      judge: (_, { reason }) => (reason ? 'pass' : undefined),
    });
    const options = { cols: 8, rows: 8, modes: [calm], targetScore: 10, maxTicks: 1000 };
    const { games } = evaluate({ bots: [createSurvivor()], options, seeds: 1 });
    expect(games[0]).toMatchObject({
      reason: 'target',
      players: [{ score: 10, fault: undefined }],
    });
  });

  test('the solver refuses them by name', () => {
    expect(whyUnsolvable(played)).toContain('"embers"');
    expect(refusal(() => createSolver()(createGame(issued), 0)).field).toBe('modes');
  });
});
