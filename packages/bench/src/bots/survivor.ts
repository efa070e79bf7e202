import { mazes, type GameOptions } from '@snake/core';
import { createGreedy, createSurvivor, evaluate, summarize, type Bot } from '@snake/core/bots';
import { atLeast, atMost, printTable } from '../report.js';
import { fixed, interval, ratioOf, seedsFor } from './sample.js';

const BOARDS: [name: string, options: GameOptions][] = [
  ['open', {}],
  ...mazes.map((maze): [string, GameOptions] => [maze, { maze }]),
];

export function reportSurvivorScores(quick: boolean): void {
  // The greedy bot can circle behind a wall for ever.
  const limit = quick ? { maxTicks: 1500 } : { starveAfter: 4000 };
  const games = quick ? 2 : 30;
  const rows = BOARDS.flatMap(([name, board]) => {
    const scoresOf = (bot: Bot) =>
      evaluate({ bots: [bot], options: { ...board, ...limit }, seeds: seedsFor(name, games) })
        .players[0]?.score;
    const greedy = scoresOf(createGreedy());
    const survivor = scoresOf(createSurvivor());
    if (!greedy || !survivor) return [];
    const ratio = ratioOf(survivor, greedy);
    return [
      [
        name,
        interval(greedy, 1),
        interval(survivor, 1),
        interval(ratio, 1),
        atLeast(ratio.mean, 2),
      ],
    ];
  });
  printTable(
    `Scores on 20x20 (means of ${games} games, with 95% intervals)`,
    ['board', 'greedy', 'survivor', 'ratio', 'target'],
    rows,
  );
}

/** Times each decision of the survivor's, and gives the slowest of each game. */
function timeDecisions(options: GameOptions, seeds: string[]) {
  const survivor = createSurvivor();
  const slowest: number[] = [];
  let record = 0;
  let decisions = 0;
  let interrupted = 0;

  const timed: Bot = (game, player) => {
    let move;
    let ms = Infinity;
    // A would-be record is timed again, since the system or the garbage collector may have cut in.
    for (let tries = 0; tries < 5 && ms > record; tries++) {
      const start = performance.now();
      move = survivor(game, player);
      ms = Math.min(ms, performance.now() - start);
      if (!tries && ms > 2) interrupted++;
    }
    record = Math.max(record, ms);
    decisions++;
    return move;
  };
  const onProgress = (): void => {
    slowest.push(record);
    record = 0;
  };
  evaluate({ bots: Array<Bot>(options.players ?? 1).fill(timed), options, seeds, onProgress });
  return { slowest: summarize(slowest), decisions, interrupted };
}

export function reportSurvivorTime(quick: boolean): void {
  // Rich food makes the snake long in far fewer ticks.
  const rules = {
    cols: 60,
    rows: 31,
    foodKinds: [{ kind: 'melon', grow: 5 }],
    ...(quick && { maxTicks: 100 }),
  };
  const boards: typeof BOARDS = [...BOARDS, ['4 snakes, wrap', { players: 4, wrap: true }]];
  const games = quick ? 2 : 5;
  printTable(
    `Survivor's slowest decision on 60x31 (${games} games each; ms, the best of up to 5 timings)`,
    [
      'board',
      'decisions',
      'slowest of a game, 95% interval',
      'slowest of all',
      'over 2 ms at the first timing',
    ],
    boards.map(([name, board]) => {
      const { slowest, decisions, interrupted } = timeDecisions(
        { ...rules, ...board },
        seedsFor(`time/${name}`, games),
      );
      return [
        name,
        fixed(decisions),
        interval(slowest, 2),
        atMost(slowest.max, 2),
        fixed(interrupted),
      ];
    }),
  );
}
