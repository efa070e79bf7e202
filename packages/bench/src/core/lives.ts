import { createGame, type Game, type GameOptions } from '@snake/core';
import { mapOf, sideAt, type Case, type Row } from './case.js';

const LIVES = 99;

/** A new game takes the place of one that is on its last life, and is timed with the rest. */
function losingLives(
  rulesAt: (scale: number) => GameOptions,
  prepare?: (game: Game) => void,
): Case {
  return (scale) => {
    const side = sideAt(scale);
    const first = createGame({ seed: 1, cols: side, rows: side, lives: LIVES, ...rulesAt(scale) });
    prepare?.(first);
    let game = first.clone();
    return () => {
      if (game.snakes[0]?.lives === 1) game = first.clone();
      game.edit({ type: 'kill', reason: 'test' });
      if (game.result) throw new Error('The snake found no room');
    };
  };
}

/** Builds a wall on the cell ahead of the first snake. */
function blockStart(game: Game): void {
  const [{ x, y } = { x: 0, y: 0 }] = game.options.start;
  game.edit({ type: 'add-wall', cell: { x: x + 1, y } });
}

const inCorner = (length: number): GameOptions => ({
  food: 0,
  length,
  start: [{ x: length - 1, y: 0, direction: 'right' }],
});

/** Pillars leave only stretches that are too short for a snake, but for its start and the last row. */
function crowded(scale: number, length: number): GameOptions {
  const isWall = (x: number, y: number, side: number): boolean =>
    y === 0 && x <= length + 3
      ? x === length + 3
      : y < side - 1 && (x + 2 * y) % (length + 2) === 0;
  return {
    ...inCorner(length),
    map: mapOf(scale, (x, y, side) => (isWall(x, y, side) ? '#' : '.')),
  };
}

/** Four players, each shut in a quarter of the board. */
const inRooms = (scale: number): GameOptions => ({
  map: mapOf(scale, (x, y, side) => {
    if (x === side / 2 || y === side / 2) return '#';
    return x % (side / 2) === 5 && y % (side / 2) === 5 ? '>' : '.';
  }),
});

/** Two pairs run at each other until their lives are gone. */
const jousts: Case = (scale) => {
  const side = sideAt(scale);
  const start = [2, 4].flatMap((y) => [
    { x: 5, y, direction: 'right' as const },
    { x: 15, y, direction: 'left' as const },
  ]);
  const first = createGame({
    seed: 1,
    cols: side,
    rows: side,
    start,
    lives: LIVES,
    headOn: 'longer',
  });
  first.edit({ type: 'grow', by: 2 });
  return () => {
    const game = first.clone();
    while (!game.result) game.step();
  };
};

/** About half of the board's side, and odd, so that each column has pillars. */
const longAt = (scale: number): number => sideAt(scale) / 2 - 1;

export const livesRows: Row[] = [
  ['A lost life', 1, losingLives(() => ({ food: 0 }))],
  ['the same, with the start blocked', 1, losingLives(() => ({ food: 0 }), blockStart)],
  ['the same, among 300 foods', 1, losingLives((scale) => ({ food: 300 * scale }))],
  ['the same, with rivals in other rooms', 1, losingLives(inRooms)],
  ['the same, with room only far away', 10, losingLives((scale) => crowded(scale, 3), blockStart)],
  [
    'the same, for a long snake',
    10,
    losingLives((scale) => crowded(scale, longAt(scale)), blockStart),
  ],
  ['Four snakes meet head on, 99 lives each', 1, jousts],
];
