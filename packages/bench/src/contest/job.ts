// A process that does one job through one of the contest's interfaces, and sends back its cost.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  checkSource,
  codeBot,
  contestRules,
  playLeague,
  serverBot,
  tableToCsv,
  type Entrant,
  type LeagueGame,
  type LeagueOptions,
} from '@snake/contest';
import { cpuSeconds } from '../measure.js';
import { ownBot, sourceOf } from './field.js';

export interface Size {
  readonly entrants: number;
  readonly seeds: number;
  /** The characters of each bot. */
  readonly source: number;
  /** The cells along each edge of the board. */
  readonly side: number;
}

export interface Job extends Size {
  readonly way: keyof typeof ways;
  readonly servers: readonly string[];
}

export interface Cost {
  /** How much there was to do: ticks, rows, checks or bytes. */
  readonly units: number;
  readonly seconds: number;
  readonly cpu: number;
  readonly peakMb: number;
}

/** Sets up a job, untimed. What it returns is timed, and gives its units. */
type Way = (job: Job) => Promise<() => Promise<number>> | (() => Promise<number>);

const each = <Item>({ entrants }: Size, make: (index: number) => Item): Item[] =>
  Array.from({ length: entrants }, (_, index) => make(index));

function ticksOf(games: readonly LeagueGame[]): number {
  const fault = games.flatMap(({ faults }) => faults).find(({ forfeits }) => forfeits);
  if (fault) throw new Error(`A bot of the benchmark failed: ${fault.message}`);
  return games.reduce((sum, { ticks }) => sum + ticks, 0);
}

const requestFor = (job: Size, make: (index: number) => Entrant): LeagueOptions => ({
  entrants: new Map(each(job, (index) => [`Pupil ${index}`, make(index)])),
  seeds: job.seeds,
  options: { ...contestRules, cols: job.side, rows: job.side },
});

const league = (request: LeagueOptions) => async () => ticksOf((await playLeague(request)).games);

const ways = {
  'Own bots': (job) => league(requestFor(job, ownBot)),

  'Own bots, table() after each game': (job) => async () => {
    let rows = 0;
    await playLeague({
      ...requestFor(job, ownBot),
      onProgress: (_done, _total, _game, table) => (rows += table().length),
    });
    return rows;
  },

  'Code bots': (job) => league(requestFor(job, (index) => codeBot(sourceOf(index, job.source)))),

  Servers: (job) => league(requestFor(job, (index) => serverBot(job.servers[index] ?? ''))),

  'snake-contest'(job) {
    const folder = mkdtempSync(join(tmpdir(), 'snake-bench-'));
    const report = join(folder, 'contest.html');
    each(job, (index) => writeFileSync(join(folder, `${index}.js`), sourceOf(index, job.source)));
    process.argv.splice(2, Infinity, folder, '--seeds', String(job.seeds), '--out', report);
    return async () => {
      await import(new URL('bin.js', import.meta.resolve('@snake/contest/package.json')).href);
      const [, games = ''] = /id="games-data">(.*)</.exec(readFileSync(report, 'utf8')) ?? [];
      rmSync(folder, { recursive: true });
      return ticksOf(JSON.parse(games) as LeagueGame[]);
    };
  },

  checkSource(job) {
    const sources = each(job, (index) => sourceOf(index, job.source));
    return async () => {
      const problem = (await Promise.all(sources.map(checkSource))).find(Boolean);
      if (problem) throw new Error(`A bot of the benchmark failed: ${problem.message}`);
      return sources.length;
    };
  },

  async tableToCsv(job) {
    // Stopped at once, so that every bot is tied with every other, which makes the longest file.
    const { table } = await playLeague({ ...requestFor(job, ownBot), signal: AbortSignal.abort() });
    return () => {
      let bytes = 0;
      for (let round = 0; round < 1000; round++) bytes += tableToCsv(table).length;
      return Promise.resolve(bytes);
    };
  },
} satisfies Record<string, Way>;

const job = JSON.parse(process.argv[2] ?? '') as Job;
const work = await ways[job.way](job);
const [cpuBefore, began] = [cpuSeconds(), performance.now()];
const units = await work();
const cost: Cost = {
  units,
  seconds: (performance.now() - began) / 1000,
  cpu: cpuSeconds() - cpuBefore,
  peakMb: process.resourceUsage().maxRSS / 1024,
};
process.send?.(cost);
