import { createGame, defineMode, encodeReplay, type Mode, type Move } from '@snake/core';
import { describe, expect, test } from 'vitest';
import { range } from '../support/observe.js';
import { expectBoard, film, scene } from '../support/picture.js';

const mode = (members: Partial<Mode>): Mode => ({ name: 'test', version: 1, ...members });
const forgiving = mode({ judge: (_, { reason }) => (reason ? 'pass' : undefined) });
const stones = { stone: { solid: true }, moss: {} };

test('the hooks run in order, lowest priority first and then by name, however they are listed', () => {
  const calls: string[] = [];
  const spy = (name: string, priority?: number) =>
    mode({
      name,
      priority,
      setup: ({ game }) => void calls.push(`${name} setup ${game.food.length}`),
      steer: ({ game }) => void calls.push(`${name} steer ${game.tick}`),
      judge: ({ game }) => void calls.push(`${name} judge ${game.tick}`),
      afterTick: ({ game }) => void calls.push(`${name} afterTick ${game.tick}`),
    });
  const modes = [spy('a', 1), spy('c'), spy('b')];
  const game = createGame({ seed: 1, modes });
  game.step();
  expect(calls).toEqual(
    ['setup 1', 'steer 0', 'judge 0', 'afterTick 1'].flatMap((call) =>
      [...'bca'].map((name) => `${name} ${call}`),
    ),
  );
  const other = createGame({ seed: 1, modes: modes.toReversed() });
  other.step();
  expect(encodeReplay(other)).toBe(encodeReplay(game));
});

describe('steer', () => {
  test('replaces the heading, unless that would be a reversal', () => {
    film(
      `a>.  .a>  ..a
       ...  ...  ..v`,
      { modes: [mode({ steer: ({ game }) => (game.tick ? 'down' : 'left') })] },
    );
  });

  test('drops a waiting turn that it has made into a reversal', () => {
    film(
      `....  ....  ....
       a>..  .a>.  ..a>`,
      {
        modes: [mode({ steer: ({ game }) => (game.tick ? undefined : 'right') })],
        first: (game) => [game.turn('up'), game.turn('left')],
      },
    );
  });

  test('can ask for the safe moves, which do not ask it', () => {
    const dodge = mode({ steer: ({ game }, player) => game.safeMoves(player)[0] });
    film(
      `a>  .a
       ..  .v`,
      { modes: [dodge] },
    );
  });
});

describe('judge', () => {
  test('is told the move, by safeMoves too', () => {
    const moves: Move[] = [];
    const game = scene('a>\n..', { modes: [mode({ judge: (_, move) => void moves.push(move) })] });
    game.safeMoves();
    const from = { x: 1, y: 0 };
    expect(moves).toEqual([
      { player: 0, from, to: { x: 1, y: -1 }, direction: 'up', reason: 'wall' },
      { player: 0, from, to: { x: 2, y: 0 }, direction: 'right', reason: 'wall' },
      { player: 0, from, to: { x: 1, y: 1 }, direction: 'down', reason: undefined },
    ]);
  });

  test("'pass' waits before a wall, and its tail then stays in a rival's way", () => {
    const onlyWalls = mode({ judge: (_, { reason }) => (reason === 'wall' ? 'pass' : undefined) });
    const game = createGame({ map: '..>\n.^.\n...', length: 2, food: 0, modes: [onlyWalls] });
    game.step();
    expect(game.result).toEqual({ reason: 'snake', winner: 0 });
    expect(game.snakes[0]).toMatchObject({ head: { x: 2, y: 0 }, previousHead: { x: 2, y: 0 } });
  });

  test("'pass' lies over a body, which stays there when one of the two has gone", () => {
    const game = scene('aaaaaa>.\n........', { modes: [forgiving] });
    for (const direction of ['down', 'left', 'up', 'left', 'left', 'left', 'left'] as const) {
      game.turn(direction);
      game.step();
    }
    expectBoard(game, '.<aaaa..\n.....aa.');
  });

  test('a board is filled when the lengths reach the floor', () => {
    const game = scene('a>.\n...', { wrap: true, modes: [forgiving] });
    game.edit({ type: 'grow', by: 9 });
    while (!game.result) game.step();
    expect([game.result.reason, game.snakes[0].length, game.cellAt(0, 1)]).toEqual([
      'filled',
      6,
      'empty',
    ]);
  });

  test("'enter' moves onto a solid tile, but not into a wall", () => {
    const game = scene('a>.#\n....', { modes: [mode({ tiles: stones, judge: () => 'enter' })] });
    game.edit({ type: 'set-tile', cell: { x: 2, y: 0 }, tile: 'stone' });
    game.step();
    expect(game.snakes[0].head).toEqual({ x: 2, y: 0 });
    expect(game.step()).toMatchObject([{ type: 'die', reason: 'wall' }, { type: 'end' }]);
  });

  test('{ to } comes out there, and eats only what is there', () => {
    const warp = mode({
      judge: ({ game }, { to }) => {
        const isFood = game.cellAt(to.x, to.y) === 'food';
        return isFood ? { to: game.food.find(({ y }) => y !== to.y)! } : undefined;
      },
    });
    film(
      `a>*.  aa*.
       .*..  .>..`,
      { modes: [warp] },
    );
  });

  test('{ to } is judged again, with the rival that it meets', () => {
    const jump = mode({ judge: (_, { player }) => (player ? undefined : { to: { x: 2, y: 1 } }) });
    const { deaths } = film(
      `a>.  ax.
       b>.  bx.`,
      { modes: [jump] },
    );
    expect(deaths.map(({ reason }) => reason)).toEqual(['head-on', 'head-on']);
  });

  test('{ to } into a closed room makes that the floor', () => {
    const jump = mode({ judge: ({ game }) => (game.tick ? undefined : { to: { x: 0, y: 2 } }) });
    const game = createGame({ map: '>....\n#####\n.....', seed: 1, modes: [jump] });
    game.step();
    expect(game.food.map(({ y }) => y)).toEqual([0, 2]);
  });

  test('{ die } gives its own word, which a later mode sees and may overrule', () => {
    const lava = mode({
      name: 'lava',
      judge: (_, { to }) => (to.x === 2 ? { die: 'lava' } : undefined),
    });
    const game = scene('a>.\n...', { modes: [lava] });
    expect(game.safeMoves()).toEqual(['down']);
    game.step();
    expect(game.result).toEqual({ reason: 'lava', winner: null });
    expect(scene('a>.\n...', { modes: [forgiving, lava] }).step()).toEqual([]);
  });
});

describe('afterTick', () => {
  test('comes before the end is decided, so a score that it gives can win', () => {
    const gift = mode({ afterTick: ({ edit }) => void edit({ type: 'score', by: 5 }) });
    expect(
      createGame({ targetScore: 5, modes: [gift] })
        .step()
        .at(-1),
    ).toMatchObject({ reason: 'target' });
  });

  test('its events and kills are in the tick, and its edits are not in the replay', () => {
    const bomb = mode({
      afterTick({ emit, edit }) {
        emit('bang', { size: 2 });
        edit({ type: 'add-wall' });
        edit({ type: 'add-food' });
        edit({ type: 'kill', reason: 'blast' });
      },
    });
    const game = createGame({ seed: 1, food: 0, modes: [bomb] });
    expect(game.step()).toEqual([
      { type: 'mode', tick: 1, mode: 'test', name: 'bang', data: { size: 2 } },
      { type: 'die', tick: 1, player: 0, cell: { x: 11, y: 10 }, reason: 'blast' },
      { type: 'end', tick: 1, reason: 'blast', winner: null },
    ]);
    expect([game.edits, game.edited, game.changedCells.length]).toEqual([1, false, 2]);
  });
});

describe('the context', () => {
  const counter = defineMode({
    name: 'counter',
    version: 1,
    state: () => ({ draws: [] as number[] }),
    afterTick: ({ state, random }) => void state.draws.push(random(1000)),
  });
  const drawsOf = (seed: number, ...modes: Mode[]) => {
    const game = createGame({ seed, modes });
    range(5).forEach(() => game.step());
    return game.modeState(modes[0].name);
  };

  test("random follows the seed and the mode's name, and nothing else", () => {
    const other = { ...counter, name: 'another' };
    expect(drawsOf(1, counter, other)).toEqual(drawsOf(1, counter));
    expect(drawsOf(2, counter)).not.toEqual(drawsOf(1, counter));
    expect(drawsOf(1, other)).not.toEqual(drawsOf(1, counter));
  });

  test('state is frozen outside, and a clone has its own', () => {
    const game = createGame({ modes: [counter] });
    game.clone().step();
    const state = game.modeState('counter') as { draws: number[] };
    expect(state).toEqual({ draws: [] });
    expect(() => state.draws.push(1)).toThrow(TypeError);
    expect(game.modeState('nobody')).toBeUndefined();
  });

  test('freeCell avoids tiles, follows its filter, and can find nothing', () => {
    const found: unknown[] = [];
    const seeker = mode({
      tiles: stones,
      setup({ edit, freeCell }) {
        edit({ type: 'set-tile', cell: { x: 0, y: 0 }, tile: 'moss' });
        found.push(
          freeCell(({ x, y }) => x + y === 0),
          freeCell(({ x, y }) => x < 2 && y === 0),
        );
      },
    });
    createGame({ cols: 99, rows: 99, food: 0, modes: [seeker] });
    expect(found).toEqual([undefined, { x: 1, y: 0 }]);
  });
});

test('goals are those of all the modes', () => {
  const goal = (name: string, x: number) =>
    mode({ name, goals: (_, player) => [{ x, y: player }] });
  const game = createGame({ players: 2, modes: [goal('a', 1), goal('b', 2)] });
  expect(game.goals(1)).toEqual([1, 2].map((x) => ({ x, y: 1 })));
  expect(createGame().goals()).toEqual([]);
});

describe('twins', () => {
  const twins = mode({ twin: true });

  test.each([1, 2, 3, 4])('of %i players start mirrored through the centre', (players) => {
    const game = createGame({ players, cols: 17, rows: 8, modes: [twins] });
    expect(game.snakes.map(({ player }) => player)).toEqual([...range(players), ...range(players)]);
    expect(
      game.snakes.slice(players).map(({ head }) => ({ x: 16 - head.x, y: 7 - head.y })),
    ).toEqual(game.snakes.slice(0, players).map(({ head }) => head));
    expect(createGame(game.options).snapshot()).toEqual(game.snapshot());
  });

  test('share a score and an end, and take no turns', () => {
    const game = createGame({ map: '>....\n.....\n.....', length: 1, food: 0, modes: [twins] });
    game.edit({ type: 'add-food', cell: { x: 3, y: 2 } });
    game.edit({ type: 'add-wall', cell: { x: 2, y: 2 } });
    expect(game.turn('up', 1)).toBe(false);
    game.step();
    expect(game.snakes.map(({ score, length }) => [score, length])).toEqual([
      [1, 1],
      [1, 2],
    ]);
    expect(game.step()).toMatchObject([
      { player: 1 },
      { player: 0 },
      { reason: 'wall', winner: null },
    ]);
  });
});
