import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { atMost, printTable } from '../report.js';
import { battlesnakeMove, type State } from './field.js';
import type { Cost, Job, Size } from './job.js';

const USUAL: Size = { entrants: 3, seeds: 5, source: 10_000, side: 11 };
const TINY: Size = { entrants: 2, seeds: 1, source: 1000, side: 11 };
/** Own bots are quick enough to reach the limit of 100 entrants. */
const CLASS: Size = { ...USUAL, entrants: 10 };

/** Each makes one thing ten times as large. `weight` is how much more a tick or a check then has to it. */
const growths = {
  // With a hundred times the pairs, one seed is enough.
  entrants: (size: Size) => ({ ...size, entrants: 10 * size.entrants, seeds: 1, weight: 1 }),
  seeds: (size: Size) => ({ ...size, seeds: 10 * size.seeds, weight: 1 }),
  source: (size: Size) => ({ ...size, source: 10 * size.source, weight: 10 }),
  board: (size: Size) => ({ ...size, side: Math.round(Math.sqrt(10) * size.side), weight: 10 }),
};

const plans: readonly (readonly [Job['way'], Size, readonly (keyof typeof growths)[]])[] = [
  ['Own bots', CLASS, ['entrants', 'seeds', 'board']],
  ['Own bots, table() after each game', CLASS, ['entrants', 'seeds']],
  ['Code bots', USUAL, ['entrants', 'seeds', 'source', 'board']],
  ['Servers', USUAL, ['entrants', 'seeds', 'board']],
  ['snake-contest', USUAL, ['entrants', 'seeds', 'source']],
  ['checkSource', CLASS, ['entrants', 'source']],
  ['tableToCsv', CLASS, ['entrants']],
];

async function startServer(index: number): Promise<Server> {
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      const answer = body ? battlesnakeMove(index, JSON.parse(body) as State) : { apiversion: '1' };
      response.end(JSON.stringify(answer));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** Each job has a process of its own, so that the peak of memory is its own. Servers stay in this one. */
async function costOf(way: Job['way'], size: Size): Promise<Cost> {
  const length = way === 'Servers' ? size.entrants : 0;
  const running = await Promise.all(Array.from({ length }, (_, index) => startServer(index)));
  const servers = running.map((each) => `http://127.0.0.1:${(each.address() as AddressInfo).port}`);
  const job: Job = { ...size, way, servers };
  const child = fork(new URL('job.ts', import.meta.url), [JSON.stringify(job)], {
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let cost: Cost | undefined;
  child.on('message', (message: Cost) => (cost = message));
  const [errors] = await Promise.all([child.stderr && text(child.stderr), once(child, 'close')]);
  for (const server of running) server.close();
  if (!cost) throw new Error(`${way} failed: ${errors ?? ''}`);
  return cost;
}

const describe = ({ entrants, seeds, source, side }: Size): string =>
  `${entrants} entrants, ${seeds} seeds, ${source} characters a code bot, ${side}x${side}`;

/** Times each interface at a usual size and at ten times that. Its cost may grow only as its job does. */
export async function printGrowth(quick: boolean): Promise<void> {
  for (const [way, planned, grown] of plans) {
    const size = quick ? TINY : planned;
    const usual = await costOf(way, size);
    const rows = [['nothing', 1, usual.seconds, usual.cpu, usual.peakMb, '', '']];
    for (const name of quick ? grown.slice(-1) : grown) {
      const { weight, ...larger } = growths[name](size);
      const { units, seconds, cpu, peakMb } = await costOf(way, larger);
      const job = (weight * units) / usual.units;
      const ratios = [cpu / usual.cpu, peakMb / usual.peakMb];
      rows.push([
        name,
        job,
        seconds,
        cpu,
        peakMb,
        ...ratios.map((ratio) => atMost(ratio / job, 1)),
      ]);
    }
    printTable(
      `${way}: ${describe(size)}`,
      ['Ten times', 'Job', 'Seconds', 'CPU seconds', 'Peak MB', 'CPU by job', 'Memory by job'],
      rows,
    );
  }
}
