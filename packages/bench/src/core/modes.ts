import { createGame, type Direction, type GameOptions, type Mode } from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import * as modes from '@snake/core/modes';
import type { Settings } from '../measure.js';
import { atLeast, atMost, printTable } from '../report.js';

const SMALL = { cols: 17, rows: 15 };
const LARGE = { cols: 54, rows: 48 };

const PLAIN_TICKS = 50_000;

interface Recording {
  readonly options: GameOptions;
  readonly moves: readonly (Direction | undefined)[];
  readonly score: number;
}

/** The survivor's games, kept so that the ticks can be timed without the bot. */
function record(rules: GameOptions, games: number): Recording[] {
  const survivor = createSurvivor();
  return Array.from({ length: games }, (_, seed) => {
    const options = { ...rules, seed };
    const game = createGame(options);
    const moves: (Direction | undefined)[] = [];
    while (!game.result) {
      const move = survivor(game, 0);
      if (move) game.turn(move);
      game.step();
      moves.push(move);
    }
    return { options, moves, score: game.score };
  });
}

/** Mean microseconds for any tick, and for one with a bite, which is when most modes work. */
function timeTicks(recordings: readonly Recording[]): [any: number, bite: number] {
  let [ms, ticks, biteMs, bites] = [0, 0, 0, 0];
  for (const { options, moves } of recordings) {
    const game = createGame(options);
    for (const move of moves) {
      const start = performance.now();
      if (move) game.turn(move);
      const events = game.step();
      const took = performance.now() - start;
      ms += took;
      ticks++;
      if (events.some(({ type }) => type === 'eat')) [biteMs, bites] = [biteMs + took, bites + 1];
    }
  }
  return [(ms / ticks) * 1e3, (biteMs / bites) * 1e3];
}

/** Microseconds for a tick on which a lone snake only moves. */
function timePlainTick(): number {
  const game = createGame({ wrap: true, food: 0 });
  const start = performance.now();
  for (let tick = 0; tick < PLAIN_TICKS; tick++) game.step();
  return ((performance.now() - start) / PLAIN_TICKS) * 1e3;
}

function costOf(mode: Mode, quick: boolean): (string | number)[] {
  // Both boards are played to one score, so that the snakes are as long on each.
  const rules = { modes: [mode], targetScore: 15, maxTicks: quick ? 60 : 2000 };
  const boards = [SMALL, LARGE].map((board) => record({ ...rules, ...board }, quick ? 1 : 3));
  const rounds = Array.from({ length: quick ? 1 : 41 }, () => boards.map(timeTicks));
  const plain = Math.min(...rounds.map(timePlainTick));
  return [0, 1].flatMap((kind) => {
    // A round takes a millisecond or so, and one interruption would multiply that, so the best counts.
    const on = (board: number): number =>
      Math.min(...rounds.map((round) => round[board]?.[kind] ?? NaN));
    const costs = [on(0), on(1), atMost(on(1) / on(0), 2)];
    return kind ? costs : [atMost(on(0) / plain, 300), ...costs];
  });
}

function scoresOf(mode: Mode, quick: boolean): (string | number)[] {
  const games = record({ ...SMALL, modes: [mode], maxTicks: quick ? 60 : 1000 }, quick ? 1 : 20);
  const scores = games.map(({ score }) => score);
  return [atLeast(scores.reduce((a, b) => a + b) / scores.length, 10), Math.min(...scores)];
}

export function run({ quick }: Settings): void {
  const all: Mode[] = Object.values(modes);
  printTable(
    'turn() + step() in each built-in mode, in microseconds',
    [
      'Mode',
      'In plain ticks',
      '17x15',
      '54x48',
      'Ratio',
      'A bite, 17x15',
      'A bite, 54x48',
      'Ratio',
    ],
    all.map((mode) => [mode.name, ...costOf(mode, quick)]),
  );
  printTable(
    "The survivor's foods in 1,000 ticks on 17x15 (20 games)",
    ['Mode', 'Mean', 'Fewest'],
    all.map((mode) => [mode.name, ...scoresOf(mode, quick)]),
  );
}
