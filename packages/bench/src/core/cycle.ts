import {
  createGame,
  type Cell,
  type Direction,
  type Game,
  type GameOptions,
  type SnakeView,
} from '@snake/core';
import type { Contender } from '../measure.js';

/** A cycle through a board of even side: to and fro along the rows, and home up the first column. */
export function cycleDirection({ x, y }: Cell, side: number): Direction {
  if (x === 0) return y === 0 ? 'right' : 'up';
  if (y % 2 === 0) return x === side - 1 ? 'down' : 'right';
  return x === 1 && y < side - 1 ? 'down' : 'left';
}

export const openBoard = (side: number, seed: number): GameOptions & { seed: number } => ({
  seed,
  cols: side,
  rows: side,
  start: [{ x: 2, y: 0, direction: 'right' }],
});

/** One lap, as the direction to take at each tick. */
export function lapFrom(game: Game, start: Cell, steer: (cell: Cell) => Direction): Direction[] {
  const lap: Direction[] = [];
  let cell: Cell | undefined = start;
  do {
    lap.push(steer(cell));
    cell = game.neighbor(cell, steer(cell));
  } while (cell && (cell.x !== start.x || cell.y !== start.y));
  return lap;
}

export const openLap = (side: number): Direction[] =>
  lapFrom(createGame(openBoard(side, 0)), { x: 2, y: 0 }, (cell) => cycleDirection(cell, side));

/** Plays a game on an open board to its end, or to a tick. */
export function playLaps(game: Game, lap: readonly Direction[], ticks: number): number {
  const from = game.tick;
  for (let tick = from, i = from % lap.length; tick < ticks && !game.result; tick++) {
    game.turn(lap[i] as Direction);
    if (++i === lap.length) i = 0;
    game.step();
  }
  if (game.status === 'over') throw new Error('The cycle crashed');
  return game.tick - from;
}

/** Enough games, of about side^4 / 4 ticks each, to last this many ticks. */
const gamesFor = (side: number, ticks: number): number => Math.ceil((4 * ticks) / side ** 4);

let nextSeed = 0;

function playByHead(game: Game, side: number, ticks: number): number {
  const snake = game.snakes[0] as SnakeView;
  for (let tick = 0; tick < ticks && !game.result; tick++) {
    game.turn(cycleDirection(snake.head, side));
    game.step();
  }
  if (game.status === 'over') throw new Error('The cycle crashed');
  return game.tick;
}

/** What a real caller does, all of it timed: make a game, then read the head, turn and step. */
export function callerGames(side: number, ticks: number, more?: GameOptions): Contender {
  return () => () => {
    let played = 0;
    while (played < ticks) {
      played += playByHead(createGame({ ...openBoard(side, nextSeed++), ...more }), side, ticks);
    }
    return played;
  };
}

/** The ticks alone: games that are made beforehand, and steered from a list. */
export function plainGames(side: number, ticks: number): Contender {
  const lap = openLap(side);
  return () => {
    const games = Array.from({ length: gamesFor(side, ticks) }, () =>
      createGame(openBoard(side, nextSeed++)),
    );
    return () => games.reduce((sum, game) => sum + playLaps(game, lap, ticks), 0);
  };
}
