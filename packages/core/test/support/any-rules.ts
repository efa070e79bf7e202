// Generators of every rule, in any combination, on boards small enough to fill.
import { createGame, directions, mazes, SnakeError, type GameOptions } from '@snake/core';
import fc from 'fast-check';

/** A fixed seed. `THOROUGH=100` tries a hundred times the cases, on another seed. */
export function runs(count: number) {
  const factor = Number(process.env.THOROUGH ?? 1);
  return { seed: factor, numRuns: count * factor };
}

const int = (min: number, max: number) => fc.integer({ min, max });
const oneIn = <T>(n: number, value: fc.Arbitrary<T>) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: n - 1 }, { arbitrary: value, weight: 1 });

const side = fc.oneof(int(2, 4), int(4, 8), int(6, 13));

const map = fc.tuple(side, side).chain(([cols, rows]) =>
  fc
    .tuple(
      fc
        .constantFrom('.', '.......#', '..#', '..........#*')
        .chain((ground) =>
          fc.array(fc.constantFrom(...ground), { minLength: cols * rows, maxLength: cols * rows }),
        ),
      fc.subarray(['00', '44', '99', '>', '<', '^', 'v'], { maxLength: 4 }),
      fc.shuffledSubarray([...Array(cols * rows).keys()], { minLength: cols * rows }),
    )
    .map(([ground, signs, places]) => {
      const cells = [...ground];
      [...signs.join('')].slice(0, cols * rows).forEach((sign, i) => (cells[places[i]] = sign));
      return cells.join('').replace(new RegExp(`.{${cols}}`, 'g'), '$&\n');
    }),
);

const foodKind = fc
  .record({
    grow: oneIn(2, int(-3, 4)),
    points: oneIn(2, int(-2, 5)),
    weight: oneIn(2, fc.constantFrom(0, 0.1, 0.7, 1, 3)),
    lifetime: oneIn(3, int(1, 12)),
    pointsPerTickLeft: oneIn(2, int(1, 3)),
    every: oneIn(4, int(1, 3)),
    deadly: oneIn(4, fc.constant(true)),
  })
  .map((kind) => (kind.lifetime ? kind : { ...kind, pointsPerTickLeft: undefined }));

const head = fc.record({ x: int(0, 5), y: int(0, 5), direction: fc.constantFrom(...directions) });

export function isAccepted(options: GameOptions): boolean {
  try {
    return !!createGame(options);
  } catch (error) {
    if (error instanceof SnakeError) return false;
    throw error;
  }
}

export const anyRules: fc.Arbitrary<GameOptions> = fc
  .noBias(
    fc.record({
      seed: fc.oneof(fc.nat(), fc.string({ unit: 'binary', minLength: 1, maxLength: 4 })),
      cols: side,
      rows: side,
      tickMs: oneIn(2, int(1, 400)),
      speedUp: oneIn(3, fc.record({ every: int(1, 3), byMs: int(1, 60), minMs: int(1, 120) })),
      length: oneIn(2, int(1, 5)),
      players: oneIn(2, int(1, 4)),
      start: oneIn(4, fc.array(head, { minLength: 1, maxLength: 4 })),
      wrap: oneIn(2, fc.constant(true)),
      solidTail: oneIn(4, fc.constant(true)),
      map: oneIn(2, map),
      maze: oneIn(3, fc.constantFrom(...mazes)),
      food: oneIn(2, fc.oneof(int(0, 4), int(0, 20))),
      foodKinds: fc.option(
        fc
          .array(foodKind, { minLength: 1, maxLength: 4 })
          .map((kinds) => kinds.map((kind, i) => ({ kind: 'pqrs'[i], ...kind }))),
        { nil: undefined, freq: 3 },
      ),
      scoring: oneIn(6, fc.constant('pace' as const)),
      targetScore: oneIn(5, int(1, 15)),
      maxTicks: oneIn(5, int(1, 60)),
      maxMs: oneIn(8, int(1, 8000)),
      lives: oneIn(3, int(1, 5)),
      headOn: oneIn(2, fc.constantFrom('longer', 'longer', 'both')),
      starveAfter: oneIn(5, int(1, 20)),
      endWith: oneIn(4, fc.oneof(int(0, 2), fc.array(int(0, 2), { minLength: 1, maxLength: 3 }))),
    }),
  )
  .map((options) => {
    const legend = options.map?.includes('*')
      ? { '*': options.foodKinds?.at(-1)?.kind ?? 'apple' }
      : undefined;
    return JSON.parse(JSON.stringify({ ...options, legend }));
  })
  .filter(isAccepted);

/** Rules, and the seed and habits of whoever plays them. */
export const anyMatch = fc.record({
  options: anyRules,
  luck: fc.noBias(fc.nat()),
  slips: fc.constantFrom(0, 0, 0.03, 0.3),
  meddling: fc.constantFrom(0, 0.05, 0.4),
});
export type Match = typeof anyMatch extends fc.Arbitrary<infer Value> ? Value : never;
