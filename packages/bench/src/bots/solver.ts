import { createSolver, evaluate, summarize } from '@snake/core/bots';
import { cpuSeconds } from '../measure.js';
import { atMost, printTable } from '../report.js';
import { fixed, interval, seedsFor, shareAtMost } from './sample.js';

/** The best published means, from moe-new/snake-ai, under the same rules. */
const RECORDS = { 10: 990, 30: 46_415 };
const TARGET_TICKS = 45_000;

export function reportSolverLosses(quick: boolean): void {
  const [largest, each] = quick ? [7, 2] : [20, 35];
  const kinds = ['even by even', 'odd by even', 'odd by odd'].map((name) => ({
    name,
    games: 0,
    lost: 0,
  }));
  const all = { name: 'all', games: 0, lost: 0 };
  for (let cols = 4; cols <= largest; cols++) {
    for (let rows = 4; rows <= largest; rows++) {
      const seeds = seedsFor(`${cols}x${rows}`, each);
      const { endings } = evaluate({ bots: [createSolver()], options: { cols, rows }, seeds });
      for (const count of [kinds[(cols % 2) + (rows % 2)], all]) {
        if (!count) continue;
        count.games += each;
        count.lost += each - (endings.filled ?? 0);
      }
    }
  }
  printTable(
    `Solver, on every board from 4x4 to ${largest}x${largest}`,
    ['boards', 'games', 'lost', 'loss rate, 95% interval'],
    [...kinds, all].map(({ name, games, lost }) => [
      name,
      fixed(games),
      atMost(lost, 0),
      `up to ${fixed(100 * shareAtMost(lost, games), 3)}%`,
    ]),
  );
}

export function reportSolverSpeed(quick: boolean): void {
  const rows = Object.entries(RECORDS).map(([side, record]) => {
    const seconds: number[] = [];
    let since = cpuSeconds();
    const { ticks, endings, games } = evaluate({
      bots: [createSolver()],
      options: { cols: +side, rows: +side, length: 2 },
      seeds: seedsFor(`speed/${side}`, quick ? 2 : 200),
      onProgress() {
        seconds.push(cpuSeconds() - since);
        since = cpuSeconds();
      },
    });
    const cpu = summarize(seconds);
    const hasTarget = side === '30';
    return [
      `${side}x${side}`,
      `${endings.filled ?? 0} of ${games.length}`,
      interval(ticks),
      `${fixed(ticks.min)} to ${fixed(ticks.max)}`,
      ticks.mean / record,
      hasTarget ? atMost(ticks.mean / TARGET_TICKS, 1) : '',
      interval(cpu, 3),
      hasTarget ? atMost(cpu.max, 1) : cpu.max,
    ];
  });
  printTable(
    'Solver, from length 2 (means with 95% intervals; CPU includes the game itself)',
    [
      'board',
      'won',
      'ticks',
      'range',
      '/ record',
      `/ ${fixed(TARGET_TICKS)}`,
      'CPU s a game',
      'most CPU s',
    ],
    rows,
  );
}
