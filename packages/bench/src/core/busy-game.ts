import {
  createGame,
  type Cell,
  type Direction,
  type Game,
  type GameOptions,
  type Segment,
} from '@snake/core';
import type { Contender } from '../measure.js';
import { cycleDirection, lapFrom } from './cycle.js';

const PLAYERS = 4;

/** The cycle inside a box maze, with most of its way home replaced by a pair of portals. */
function busyBoard(side: number): GameOptions {
  const sign = (y: number): string => {
    if (y === 2 || y === side - 3) return '1';
    return y > 2 && y < side - 3 ? '#' : '.';
  };
  const start = Array.from({ length: PLAYERS }, (_, player): Segment => {
    const y = 1 + 2 * Math.floor((player * (side - 2)) / (2 * PLAYERS));
    return { x: 4, y, direction: 'right' };
  });
  return {
    map: Array.from({ length: side }, (_, y) => `.${sign(y)}`.padEnd(side, '.')).join('\n'),
    maze: 'box',
    start,
    foodKinds: [
      { kind: 'apple', weight: 3 },
      { kind: 'diet', grow: -2, points: 2 },
      { kind: 'star', every: 5, lifetime: 20, pointsPerTickLeft: 1 },
    ],
  };
}

function play(game: Game, laps: readonly Direction[], ticks: number): number {
  let moves = 0;
  let alive = PLAYERS;
  for (let tick = 0, i = 0; tick < ticks && !game.result; tick++) {
    for (let player = 0; player < PLAYERS; player++) game.turn(laps[i++] as Direction, player);
    if (i === laps.length) i = 0;
    moves += alive;
    const events = game.step();
    if (events.length) for (const { type } of events) if (type === 'die') alive--;
  }
  return moves;
}

/** Four snakes follow one cycle until they have run into each other. A unit is one snake's move. */
export function busyGames(side: number, moves: number): Contender {
  const options = busyBoard(side);
  const sample = createGame(options);
  const steer = ({ x, y }: Cell): Direction => cycleDirection({ x: x - 1, y: y - 1 }, side - 2);
  const each = sample.snakes.map(({ head }) => lapFrom(sample, head, steer));
  const laps = (each[0] ?? []).flatMap((_, i) => each.map((lap) => lap[i] as Direction));
  const count = Math.ceil(moves / play(sample, laps, moves / PLAYERS));
  let seed = 0;
  return () => {
    const games = Array.from({ length: count }, () => createGame({ ...options, seed: seed++ }));
    return () => games.reduce((sum, game) => sum + play(game, laps, moves / PLAYERS), 0);
  };
}
