import { createGame, defineMode, type Game, type GameOptions, type Mode } from '@snake/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyMatchWithModes } from '../support/any-modes.js';
import { runs } from '../support/any-rules.js';
import { expectSame, observe } from '../support/observe.js';
import { Pilot } from '../support/pilot.js';
import { refusal } from '../support/refusal.js';

const odd = (members: object, name = 'odd') => ({ name, version: 1, ...members }) as Mode;

describe('a wrong mode is refused by name', () => {
  test.each<[unknown[], RegExp]>([
    [[{ name: 'odd' }], /"odd".*version/],
    [[{ version: 1 }], /name/],
    [[odd({}, 'two words')], /"two words".*no space/],
    [[odd({ aftertick() {} })], /"odd".*aftertick is unknown/],
    [[odd({ judge: 'pass' })], /"odd".*judge must be a function/],
    [[odd({ tiles: { rock: true } })], /"odd".*tiles.rock/],
    [[odd({ options: { cols: 0 } })], /"odd".*cols/],
    [[odd({ options: { seed: 1 } })], /"odd".*seed/],
    [[odd({}), odd({ version: 2 })], /"odd" twice/],
    [['zen@1'], /the mode itself.*"zen@1"/],
    [[null], /an object/],
    [
      [odd({ options: { wrap: true } }), odd({ options: { wrap: false } }, 'even')],
      /"even" and "odd" disagree about wrap/,
    ],
    [
      [odd({ tiles: { rock: {} } }), odd({ tiles: { rock: { solid: true } } }, 'even')],
      /"even" and "odd".*rock/,
    ],
    [
      [odd({ refuses: ({ cols }: GameOptions) => cols! < 30 && 'needs 30 columns' })],
      /"odd", which needs 30 columns/,
    ],
  ])('%#', (modes, message) => {
    const error = refusal(() => createGame({ modes: modes as Mode[] }));
    expect(error).toMatchObject({ code: 'invalid', field: 'modes' });
    expect(error.message).toMatch(message);
  });
});

describe("a mode's options", () => {
  const kindsOf = (options: GameOptions) =>
    createGame(options).options.foodKinds.map(({ kind }) => kind);
  const bringing = (options: GameOptions, name?: string) => odd({ options }, name);

  test("give way to the caller's, which also settle a dispute", () => {
    const modes = [bringing({ food: 2, wrap: true }), bringing({ food: 3, wrap: true }, 'even')];
    expect(createGame({ food: 4, modes }).options).toMatchObject({ food: 4, wrap: true });
  });

  test('add food kinds, and replace the usual one only with an ordinary one', () => {
    const key = bringing({ foodKinds: [{ kind: 'key', weight: 0 }] });
    const plum = bringing({ foodKinds: [{ kind: 'plum' }] }, 'even');
    expect(kindsOf({ modes: [key] })).toEqual(['apple', 'key']);
    expect(kindsOf({ modes: [key, plum] })).toEqual(['plum', 'key']);
    expect(kindsOf({ modes: [plum], foodKinds: [{ kind: 'fig' }] })).toEqual(['fig', 'plum']);
    const { foodKinds } = createGame({
      modes: [plum],
      foodKinds: [{ kind: 'plum', points: 5 }],
    }).options;
    expect(foodKinds).toMatchObject([{ points: 5 }]);
  });

  test('make the same game again, and are named as JSON', () => {
    const zen = defineMode({
      name: 'zen',
      version: 2,
      options: { foodKinds: [{ kind: 'key', weight: 0 }] },
    });
    const game = createGame({ modes: [zen, odd({})] });
    expect(createGame(game.options).snapshot()).toEqual(game.snapshot());
    expect(game.options.modes?.[1]).toBe(zen);
    expect(JSON.stringify([zen, game.options.modes])).toBe('["zen@2",["odd@1","zen@2"]]');
    expect(createGame({ modes: [] }).options).not.toHaveProperty('modes');
  });
});

describe('a mode that fails in play is named, with the tick, and the game stays as it was', () => {
  const cell = { x: 1, y: 1 };
  const cycle: unknown[] = [];
  cycle.push(cycle);
  const keeping = (value: unknown) => ({
    afterTick: (context: any) => (context.state.value = value),
  });

  test.each<[object, RegExp]>([
    [{ afterTick: () => JSON.parse('{') }, /afterTick.*JSON/],
    [{ afterTick: ({ edit }: any) => edit({ type: 'set-tile', cell, tile: 'lava' }) }, /"lava"/],
    [
      {
        tiles: { rock: {} },
        afterTick: ({ edit }: any) => edit({ type: 'set-tile', cell, tile: 'lava' }),
      },
      /rock.*"lava"/,
    ],
    [{ afterTick: ({ edit }: any) => edit({ type: 'remove-wall', cell }) }, /must be a wall/],
    [{ afterTick: ({ game }: any) => game.edit({ type: 'add-wall' }) }, /may not change the game/],
    [{ afterTick: ({ game }: any) => game.snapshot() }, /snapshot cannot be called/],
    [{ afterTick: ({ game }: any) => game.clone() }, /clone cannot be called/],
    [{ afterTick: ({ random }: any) => random(0) }, /bound/],
    [{ afterTick: ({ emit }: any) => emit('x', () => 1) }, /data must be JSON/],
    ...[NaN, new Map(), [undefined], 1n, cycle].map((value): [object, RegExp] => [
      keeping(value),
      /state must be JSON/,
    ]),
    [{ steer: () => 'north' }, /steer.*"north"/],
    [{ judge: ({ edit }: any) => edit({ type: 'add-wall' }) }, /judge.*edit may be used only/],
    [{ judge: ({ random }: any) => random(2) }, /judge.*random may be used only/],
    [{ judge: ({ state }: any) => void (state.value = 1) }, /judge/],
    [{ judge: ({ game }: any) => game.safeMoves() }, /safeMoves/],
    [{ judge: () => true }, /verdict/],
    [{ judge: () => ({ to: { x: -1, y: 0 } }) }, /cell of the board/],
  ])('%#', (members, message) => {
    const game = createGame({ modes: [odd({ state: () => ({}), ...members })] });
    game.turn('up');
    const before = game.snapshot();
    const error = refusal(() => game.step());
    expect(error).toMatchObject({ code: 'mode', field: 'modes' });
    expect(error.message).toMatch(/"odd".* on tick 1:/);
    expect(error.message).toMatch(message);
    expect(game.snapshot()).toEqual(before);
  });

  test('also when it is set up, or asked between ticks', () => {
    const fail = () => JSON.parse('{');
    const game = createGame({ modes: [odd({ judge: fail, goals: () => [{ x: 99, y: 0 }] })] });
    const calls = [
      () => createGame({ modes: [odd({ setup: fail })] }),
      () => createGame({ modes: [odd({ state: () => new Date() })] }),
      () => game.safeMoves(),
      () => game.goals(),
    ];
    for (const call of calls)
      expect(refusal(call)).toMatchObject({
        code: 'mode',
        message: expect.stringContaining('"odd"'),
      });
    expect(game.snapshot().status).toBe('ready');
  });

  test('a context is of no use outside its hook', () => {
    let kept: any;
    createGame({ modes: [odd({ setup: (context: unknown) => (kept = context) })] });
    expect(refusal(() => kept.edit({ type: 'add-wall' })).message).toMatch(/only in setup/);
  });

  test('so a game that fails before every tick ends as one that never does', () => {
    fc.assert(
      fc.property(anyMatchWithModes, (match) => {
        let isBroken = false;
        const last = odd({ priority: 9, afterTick: () => isBroken && JSON.parse('{') });
        const options = { ...match.options, modes: [...match.options.modes!, last] };
        const games: Game[] = [createGame(options), createGame(options)];
        const pilots = [new Pilot(match), new Pilot(match)];
        const [steady, shaken] = games;
        while (!steady.result && steady.tick < 25) {
          games.forEach((game, i) => pilots[i].act(game));
          if (steady.result) break;
          isBroken = true;
          refusal(() => shaken.step());
          isBroken = false;
          expectSame([observe(shaken), shaken.snapshot()], [observe(steady), steady.snapshot()]);
          expectSame(shaken.step(), steady.step());
        }
      }),
      runs(60),
    );
  });
});
