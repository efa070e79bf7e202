import { playLeague } from '@snake/contest';
import { bytesInUse, cpuSeconds, type Settings } from '../measure.js';
import type * as InPage from '../page/browser/league.js';
import { withLab } from '../page/lab.js';
import { atMost, printTable } from '../report.js';
import { classOfTwelve, quickPair } from './class.js';
import { printGrowth } from './growth.js';

const MB = 2 ** 20;

async function printSpeed(quick: boolean): Promise<void> {
  const entrants = new Map([...classOfTwelve()].slice(quick ? 9 : 0));
  const [cpuBefore, began] = [cpuSeconds(), performance.now()];
  const { games } = await playLeague({ entrants, seeds: quick ? 1 : 2 });
  const [cpu, seconds] = [cpuSeconds() - cpuBefore, (performance.now() - began) / 1000];
  const [fault] = games.flatMap(({ faults }) => faults);
  if (fault) throw new Error(`A bot of the benchmark failed: ${fault.message}`);
  const ticks = games.reduce((sum, game) => sum + game.ticks, 0);
  printTable(
    `A league of ${entrants.size} code bots`,
    ['Games', 'Ticks', 'Seconds', 'CPU seconds', 'Cores in use'],
    [[games.length, ticks, atMost(seconds, 60), cpu, cpu / seconds]],
  );
}

async function printMemory(quick: boolean): Promise<void> {
  const marks = quick ? [2, 4] : [100, 1000, 10_000];
  const rows: number[][] = [];
  await playLeague({
    entrants: quickPair(),
    seeds: Math.max(...marks) / 2,
    onProgress(done) {
      if (marks.includes(done))
        rows.push([done, bytesInUse() / MB, process.memoryUsage.rss() / MB]);
    },
  });
  printTable(
    'Memory during a league, with the games that it keeps, in MB',
    ['Games', "The referee's heap", 'The whole process'],
    rows,
  );
}

const printResponsiveness = (quick: boolean): Promise<void> =>
  withLab(async (lab) => {
    const row = await lab.visit({ width: 800, height: 600 }, async (tab) => {
      const league = await tab.import<typeof InPage>('league');
      const [before, began] = [await tab.mainThreadMs(), performance.now()];
      const longest = await league.evaluate(
        (page, games) => page.longestFrame(games),
        quick ? 1 : 264,
      );
      const seconds = (performance.now() - began) / 1000;
      return [
        atMost(seconds, 60),
        ((await tab.mainThreadMs()) - before) / seconds,
        atMost(longest, 100),
      ];
    });
    printTable(
      `The league of twelve in ${lab.version}`,
      ['Seconds', 'Main-thread ms a second', 'Longest frame, ms'],
      [row],
    );
  });

export async function run({ quick }: Settings): Promise<void> {
  await printSpeed(quick);
  await printMemory(quick);
  await printGrowth(quick);
  await printResponsiveness(quick);
}
