// The games that the referee is given, and how many of them. `REFEREE=all` plays them all.
import { mazes, type Game, type GameOptions, type Mode } from '@snake/core';
import { range } from '../../support/observe.js';
import { tryGame } from '../play.js';
import { Foul } from './foul.js';
import { referee, refereeCarelessly, refereeTwice } from './referee.js';
import { dice } from './search.js';

export const isWhole = process.env.REFEREE === 'all';

/** Lone walls that keep clear of the edges and of each other, so the map has no dead end. */
function unevenMap(cols: number, rows: number, seed: number): string {
  const isWall = (x: number, y: number) =>
    x % 2 && y % 2 && x < cols - 1 && y < rows - 1 && dice(seed, x, y) % 5 === 0;
  return range(rows)
    .map((y) => range(cols).reduce((line, x) => line + (isWall(x, y) ? '#' : '.'), ''))
    .join('\n');
}

/** The largest stretch of some cells, which are numbered in rows with a gap between them. */
function largestStretch(cells: number[], stride: number): number[] {
  const left = new Set(cells);
  let largest: number[] = [];
  for (const first of left) {
    const stretch = [first];
    left.delete(first);
    for (const cell of stretch)
      stretch.push(
        ...[-1, 1, -stride, stride].map((by) => cell + by).filter((c) => left.delete(c)),
      );
    if (stretch.length > largest.length) largest = stretch;
  }
  return largest;
}

/** A fifth of the cells are walls. So is all that has one way in, where plain Snake's food kills. */
function rubbleMap(cols: number, rows: number, seed: number): string {
  const stride = cols + 1;
  const isFloor = (cell: number) => cell % stride < cols && dice(seed, cell, cell % stride) % 5;
  let floor = largestStretch(range(stride * rows).filter(isFloor), stride);
  for (const door of floor) {
    if (!floor.includes(door)) continue;
    const others = floor.filter((cell) => cell !== door);
    floor = [door, ...largestStretch(others, stride)];
  }
  return range(rows)
    .map((y) =>
      range(cols).reduce((line, x) => line + (floor.includes(y * stride + x) ? '.' : '#'), ''),
    )
    .join('\n');
}

const sizeOf = (seed: number, least: number) => ({
  cols: least + 1 + (dice(seed, 1) % 4),
  rows: least + (dice(seed, 2) % 4),
});

/** Each kind of board, from a seed. Sides come odd and even. */
export const boards: Record<string, (seed: number) => GameOptions> = {
  plain: (seed) => ({ ...sizeOf(seed, 9), wrap: seed % 3 === 0 }),
  maze: (seed) => ({ ...sizeOf(seed, 13), maze: mazes[dice(seed, 3) % mazes.length] }),
  map: (seed) => ({ map: unevenMap(sizeOf(seed, 9).cols, sizeOf(seed, 9).rows, seed) }),
  rubble: (seed) => ({ map: rubbleMap(sizeOf(seed, 11).cols, sizeOf(seed, 11).rows, seed) }),
  rivals: (seed) => ({ ...sizeOf(seed, 11), players: 2 + (dice(seed, 4) % 2), food: 2 }),
  feast: (seed) => ({
    ...sizeOf(seed, 9),
    food: 3,
    foodKinds: [
      { kind: 'apple', lifetime: 30 },
      { kind: 'star', every: 3, lifetime: 20, points: 5 },
    ],
  }),
  // A few bites fill it.
  cramped: (seed) => ({ cols: 8, rows: 8 + (seed % 2), foodKinds: [{ kind: 'apple', grow: 9 }] }),
};

/** A seeded mix of some size that is not refused. */
export function mixOf(modes: readonly Mode[], size: number, seed: number): Mode[] {
  const shuffled = range(modes.length).sort((a, b) => dice(seed, a, size) - dice(seed, b, size));
  const mix: Mode[] = [];
  for (const index of shuffled) {
    if (mix.length < size && tryGame({ modes: [...mix, modes[index]] })) mix.push(modes[index]);
  }
  return mix;
}

/** A way to judge a game, and the board for it. */
type Trial = readonly [
  name: string,
  board: (seed: number) => GameOptions,
  judge: (options: GameOptions) => Game,
];

const arcade = { lives: 9, maxMs: 30_000 };

export const trials: Trial[] = [
  ...Object.entries(boards).flatMap(([name, board]): Trial[] => [
    [name, board, (options) => referee(options, 6)],
    [`${name}, carelessly`, board, (options) => refereeCarelessly(options, 300)],
  ]),
  [
    'lives',
    (seed) => ({ ...boards[seed % 2 ? 'plain' : 'map'](seed), ...arcade }),
    (options) => refereeCarelessly(options, 300),
  ],
  [
    'lives, with rivals',
    (seed) => ({ ...boards.rivals(seed), ...arcade, headOn: 'longer' }),
    (options) => refereeCarelessly(options, 300),
  ],
  ['twice', () => ({ cols: 17, rows: 15 }), (options) => refereeTwice(options, 10)],
];

/** Judges some games, and returns their fouls. A whole run also prints how much it has played. */
export function foulsIn(
  title: string,
  games: Iterable<readonly [Mode[], Trial, seed: number]>,
): Foul[] {
  const fouls: Foul[] = [];
  const count = { games: 0, refused: 0, ticks: 0 };
  for (const [modes, [, board, judge], seed] of games) {
    const options = { seed, ...board(seed), modes };
    try {
      if (tryGame(options)) count.ticks += judge(options).tick;
      else count.refused++;
    } catch (error) {
      if (!(error instanceof Foul)) throw error;
      fouls.push(error);
    }
    count.games++;
  }
  if (isWhole) console.log(title, { ...count, fouls: fouls.length });
  // A sweep whose games are refused would show nothing.
  if (count.refused > count.games / 10) throw new Error(`${title}: too many games were refused`);
  return fouls;
}
