import { createGame, defineMode, mazes, type GameOptions } from '@snake/core';
import { createSurvivor, evaluate } from '@snake/core/bots';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allModes, tryGame } from './play.js';
import { referee } from './referee.js';

/** Set `FAIRNESS_RUNS` to try more boards. */
const numRuns = Number(process.env.FAIRNESS_RUNS ?? 25);

const anyBoard: fc.Arbitrary<GameOptions> = fc.record(
  {
    seed: fc.nat(),
    cols: fc.integer({ min: 6, max: 14 }),
    rows: fc.integer({ min: 6, max: 11 }),
    wrap: fc.boolean(),
    maze: fc.constantFrom(...mazes),
    players: fc.integer({ min: 1, max: 4 }),
    food: fc.integer({ min: 1, max: 4 }),
    foodKinds: fc.constant([
      { kind: 'apple', grow: 2, lifetime: 30 },
      { kind: 'star', every: 3, lifetime: 20, points: 5 },
    ]),
  },
  { requiredKeys: ['seed', 'cols', 'rows'] },
);

function expectFair(anyNames: fc.Arbitrary<string[]>, seed: number, runs: number): void {
  const isFair = fc.property(anyBoard, anyNames, (board, names) => {
    const modes = allModes.filter(({ name }) => names.includes(name));
    const game = tryGame({ ...board, modes });
    fc.pre(!!game);
    referee(game, 200);
  });
  fc.assert(isFair, { seed, numRuns: runs, endOnFailure: true });
}

describe('no danger comes unwarned, and food stays in reach', () => {
  allModes.forEach((mode, seed) => {
    it(`in ${mode.name}`, () => expectFair(fc.constant([mode.name]), seed, numRuns));
  });

  it('in mixes of two and three', () => {
    const names = allModes.map(({ name }) => name);
    expectFair(fc.subarray(names, { minLength: 2, maxLength: 3 }), 1, numRuns * 6);
  });
});

describe('the referee', () => {
  const laying = (cells: (head: { x: number; y: number }) => number[][]) =>
    defineMode({
      name: 'unfair',
      version: 1,
      tiles: { rock: { solid: true } },
      afterTick({ game, edit }) {
        for (const [x, y] of game.tick === 1 ? cells(game.snakes[0].head) : []) {
          edit({ type: 'set-tile', cell: { x, y }, tile: 'rock' });
        }
      },
    });

  it('sees a danger with no warning', () => {
    const game = createGame({ seed: 1, modes: [laying(({ x, y }) => [[x + 2, y]])] });
    expect(() => referee(game, 5)).toThrow('A danger appeared');
  });

  it('sees food that is shut in', () => {
    const fence = () => [
      [1, 0],
      [0, 1],
    ];
    const game = createGame({ seed: 1, modes: [laying(fence)] });
    game.edit({ type: 'move-food', from: game.food[0], to: { x: 0, y: 0 } });
    expect(() => referee(game, 5)).toThrow('Food is out of reach');
  });
});

it.each(allModes)('the survivor averages 10 foods in 1,000 ticks of $name', (mode) => {
  // A game that has reached twice that has nothing more to show.
  const options = { cols: 17, rows: 15, maxTicks: 1000, targetScore: 20, modes: [mode] };
  const [player] = evaluate({ bots: [createSurvivor()], options, seeds: 4 }).players;
  expect(player.score.mean).toBeGreaterThanOrEqual(10);
});
