import {
  createGame,
  directions,
  encodeReplay,
  presets,
  restoreGame,
  SnakeError,
  type Cell,
  type Game,
  type GameOptions,
} from '@snake/core';
import { createSolver, createSurvivor, evaluate, whyUnsolvable } from '@snake/core/bots';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { atLength, atTick, play } from './play.js';

const SLOW = { timeout: 120_000 };

/** The tightest `starveAfter` that the solver takes, so each game also tests its bound on a trip. */
function strictGame(options: GameOptions & { cols: number; rows: number }): Game {
  return createGame({ seed: 1, starveAfter: 2 * options.cols * options.rows, ...options });
}

function cellsOf({ cols, rows }: { cols: number; rows: number }): Cell[] {
  return Array.from({ length: cols * rows }, (_, i) => ({ x: i % cols, y: Math.floor(i / cols) }));
}

function expectFilled(game: Game): void {
  expect(game.result?.reason, `replay ${encodeReplay(game)}`).toBe('filled');
}

const board = fc
  .record({
    cols: fc.integer({ min: 4, max: 9 }),
    rows: fc.integer({ min: 4, max: 9 }),
    solidTail: fc.boolean(),
  })
  .map((size) => ({ ...size, solidTail: size.solidTail && (size.cols * size.rows) % 2 === 0 }));

describe('the solver fills the board', SLOW, () => {
  it('of any shape, with any tail, edges and number of foods', () => {
    const food = fc.constantFrom(1, 1, 2, 7, 100);
    fc.assert(
      fc.property(board, food, fc.boolean(), fc.nat(), (size, food, wrap, seed) => {
        expectFilled(play(strictGame({ ...size, food, wrap, seed }), createSolver()));
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it.each([
    [4, 4],
    [5, 4],
    [4, 5],
    [5, 5],
  ])('of %ix%i from every straight start', (cols, rows) => {
    const solver = createSolver();
    for (const { x, y } of cellsOf({ cols, rows })) {
      const room = { up: rows - y, right: x + 1, down: y + 1, left: cols - x };
      for (const direction of directions) {
        for (let length = 1; length <= room[direction]; length++) {
          for (const solidTail of [false, true]) {
            const game = strictGame({
              cols,
              rows,
              length,
              solidTail,
              start: [{ x, y, direction }],
            });
            if (!solidTail || !whyUnsolvable(game)) expectFilled(play(game, solver));
          }
        }
      }
    }
  });

  const distance = (a: Cell, b: Cell) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
  it.each<[string, (cell: Cell, game: Game) => number]>([
    ['at its nose', (cell, game) => distance(cell, game.snakes[0]!.head)],
    ['at its tail', (cell, game) => distance(cell, game.snakes[0]!.tail)],
    ['far away', (cell, game) => -distance(cell, game.snakes[0]!.head)],
    ['in the last corner', ({ x, y }) => -x - y],
    ['in the last corner last', ({ x, y }) => x + y],
  ])('when an enemy always puts the food %s', (_, rank) => {
    fc.assert(
      fc.property(board, (size) => {
        const game = strictGame(size);
        const solver = createSolver();
        while (!game.result) {
          const free = cellsOf(size).filter(({ x, y }) => game.cellAt(x, y) !== 'snake');
          const cell = free.reduce((a, b) => (rank(b, game) < rank(a, game) ? b : a));
          for (const { x, y } of game.food) game.edit({ type: 'remove-food', cell: { x, y } });
          game.edit({ type: 'add-food', cell });
          play(game, solver, atLength(game.snakes[0]!.length + 1));
        }
        expectFilled(game);
      }),
      { seed: 2, numRuns: 40 },
    );
  });

  it('of a preset that starts along the edge', () => {
    expectFilled(play(createGame({ ...presets.fullpage, seed: 1 }), createSolver()));
  });

  it('of 10x10 in fewer ticks than the 990 of the best published bot', () => {
    const options = { cols: 10, rows: 10, length: 2 };
    const { ticks } = evaluate({ bots: [createSolver()], options, seeds: 40 });
    expect(ticks.mean + ticks.margin).toBeLessThan(990);
  });
});

describe('one solver', SLOW, () => {
  const options = { cols: 7, rows: 7, seed: 'again' };
  const alone = (rules: GameOptions) => encodeReplay(play(createGame(rules), createSolver()));

  it('plays a game the same way after others, finished or not', () => {
    const solver = createSolver();
    play(createGame({ cols: 6, rows: 4, seed: 1 }), solver);
    play(createGame(options), solver, atTick(50));
    expect(encodeReplay(play(createGame(options), solver))).toBe(alone(options));
  });

  it('plays games turn about as it would play each alone', () => {
    const rules = [
      options,
      { ...options, seed: 2 },
      { cols: 6, rows: 6, solidTail: true, seed: 3 },
    ];
    const games = rules.map((rule) => createGame(rule));
    const solver = createSolver();
    for (let tick = 1; games.some((game) => !game.result); tick++) {
      for (const game of games) play(game, solver, atTick(tick));
    }
    expect(games.map(encodeReplay)).toEqual(rules.map(alone));
  });

  it('plays the same when it is shown a new clone on each tick', () => {
    const solver = createSolver();
    const game = play(createGame(options), (view, player) => solver(view.clone(), player));
    expect(encodeReplay(game)).toBe(alone(options));
  });

  it('wins from any point of a game that another solver saved', () => {
    fc.assert(
      fc.property(board, fc.nat(), (size, seed) => {
        const tick = seed % (size.cols * size.rows * 8);
        const saved = play(createGame({ ...size, seed }), createSolver(), atTick(tick)).snapshot();
        expectFilled(play(restoreGame(saved), createSolver()));
      }),
      { seed: 3, numRuns: 150 },
    );
  });

  it('takes over a snake that another bot has steered', () => {
    for (let seed = 0; seed < 20; seed++) {
      const game = createGame({ cols: 11, rows: 10 + (seed % 2), wrap: seed % 3 === 0, seed });
      expectFilled(play(play(game, createSurvivor(), atLength(25)), createSolver()));
    }
  });

  it('carries on when a person steers for a tick, or an edit resizes the snake', () => {
    const solver = createSolver();
    const game = play(createGame({ cols: 10, rows: 10, seed: 4 }), solver, atLength(8));
    const planned = solver(game, 0);
    game.turn(game.safeMoves().find((move) => move !== planned)!);
    game.step();
    for (const by of [5, -4]) {
      play(game, solver, atTick(game.tick + 30));
      game.edit({ type: 'grow', by });
    }
    expectFilled(play(game, solver));
  });
});

describe('the solver refuses', () => {
  it.each<[GameOptions, string, RegExp]>([
    [{ players: 2 }, 'players', /one snake/],
    [{ rows: 3 }, 'rows', /at least 4x4/],
    [{ maze: 'cross' }, 'maze', /no walls/],
    [{ map: '1...1\n..>..\n.....\n.....' }, 'map', /no portals/],
    [{ food: 0 }, 'food', /at least one food/],
    [{ foodKinds: [{ kind: 'cake', grow: 2 }] }, 'foodKinds', /grows the snake by 1/],
    [{ foodKinds: [{ kind: 'a' }, { kind: 'b', deadly: true }] }, 'foodKinds', /not deadly/],
    [presets.pocket, 'foodKinds', /does not expire/],
    [{ starveAfter: 799 }, 'starveAfter', /at least 800/],
    [presets.rabbit, 'solidTail', /even number of cells/],
    [
      { solidTail: true, length: 20, start: [{ x: 19, y: 5, direction: 'right' }] },
      'length',
      /cut the board in two/,
    ],
  ])('%j', (options, field, message) => {
    const game = createGame(options);
    expect(whyUnsolvable(game)).toMatch(message);
    const ask = () => createSolver()(game, 0);
    expect(ask).toThrow(SnakeError);
    expect(ask).toThrow(expect.objectContaining({ field, message: whyUnsolvable(game) }));
  });

  it('a wall that is added in play, until it is gone', () => {
    const solver = createSolver();
    const game = play(createGame({ map: '....\n....\n..>.\n....', seed: 1 }), solver, atTick(3));
    const { cell } = game.edit({ type: 'add-wall' }) as { cell: Cell };
    expect(() => solver(game, 0)).toThrow(/no walls/);
    game.edit({ type: 'remove-wall', cell });
    expectFilled(play(game, solver));
  });
});
