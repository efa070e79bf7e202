import { createGame, type Game } from '@snake/core';
import { bytesInUse, type Settings } from '../measure.js';
import { atMost, printTable } from '../report.js';
import { openBoard, openLap, playLaps } from './cycle.js';

/** Bytes that one game keeps alive, as the mean of many, so that noise and compiled code fade. */
function bytesEach(make: (seed: number) => Game, count: number): number {
  for (let seed = 0; seed < Math.min(count, 20); seed++) make(seed);
  const before = bytesInUse();
  const games = Array.from({ length: count }, (_, seed) => make(seed));
  return (bytesInUse() - before) / games.length;
}

function perCell(side: number, cellsInAll: number): (string | number)[] {
  const cells = side * side;
  const count = Math.ceil(cellsInAll / cells);
  const lap = openLap(side);
  const fresh = bytesEach((seed) => createGame(openBoard(side, seed)), count);
  const full = bytesEach((seed) => {
    const game = createGame(openBoard(side, seed));
    game.edit({ type: 'grow', by: cells });
    playLaps(game, lap, Infinity);
    return game;
  }, count);
  return [`${side}x${side}`, fresh, full, atMost(full / cells, 8)];
}

function afterRestarts(restarts: number): number {
  const lap = openLap(10);
  for (let seed = 0; seed < restarts; seed++) playLaps(createGame(openBoard(10, seed)), lap, 1e4);
  return bytesInUse();
}

export function run({ quick }: Settings): void {
  printTable(
    'Memory of a game with one snake, turns included, in bytes',
    ['Board', 'New', 'Board filled', 'A cell'],
    [20, 50, 100, 1000].map((side) => perCell(side, quick ? 1 : 4e6)),
  );
  const restarts = quick ? 10 : 1000;
  const settled = afterRestarts(restarts);
  console.log(`  Growth over ${restarts} more games: ${afterRestarts(restarts) - settled} bytes`);
}
