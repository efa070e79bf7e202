// The `snake-contest` command.
import { accessSync, constants, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { tableToCsv } from '../league/csv.js';
import { playLeague } from '../league/play-league.js';
import { count } from '../wording.js';
import { readEntrants } from './read-entrants.js';
import { writeReport } from './report.js';
import { formatTable, listFaults, printable, showProgress } from './terminal.js';

const USAGE = `Usage: snake-contest [options] BOTS...

Plays a league. Each of BOTS is a script, a folder of scripts, or the address
of a Battlesnake server. Ctrl+C stops it, and keeps what has been played.

  --seeds N     How many seeds each pair plays, from both seats (default: 10)
  --seed TEXT   A seed of your own instead. Repeat it for more
  --out FILE    The page with the table and the games (default: contest.html)
  --csv FILE    Also saves the table as CSV
  -h, --help    Shows this`;

/** What a shell reports for a program that Ctrl+C has ended. */
const INTERRUPTED = 130;

/** Better now than after an hour's play. */
function checkWritable(path: string): void {
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (!path || found?.isDirectory()) throw new Error('it is a folder');
    accessSync(found ? path : dirname(path), constants.W_OK);
  } catch (cause) {
    throw new Error(`Cannot write to ${path}: ${(cause as Error).message}`, { cause });
  }
}

async function run(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: {
      seeds: { type: 'string' },
      seed: { type: 'string', multiple: true },
      out: { type: 'string', default: 'contest.html' },
      csv: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
    allowPositionals: true,
  });
  const { seed, seeds, out, csv, help } = values;
  if (help || !positionals.length) {
    console.log(USAGE);
    process.exitCode = help ? 0 : 1;
    return;
  }
  if (seed && seeds) throw new Error('Give --seeds or --seed, but not both');
  const entrants = readEntrants(positionals);
  checkWritable(out);
  if (csv !== undefined) checkWritable(csv);

  const interrupt = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interrupt.abort());
  const league = await playLeague({
    entrants,
    seeds: seeds === undefined ? seed : Number(seeds),
    onProgress: showProgress,
    signal: interrupt.signal,
  });

  const played = `${count(league.games.length)} games between ${entrants.size} bots.`;
  const summary = league.complete ? played : `Stopped early, after ${played}`;
  writeFileSync(out, writeReport(league, summary));
  if (csv !== undefined) writeFileSync(csv, tableToCsv(league.table));
  const faults = listFaults(league).map((fault) => `  ${fault}`);
  console.log(`\n${formatTable(league)}\n`);
  if (faults.length) console.log(`The first fault of each bot:\n${faults.join('\n')}\n`);
  console.log(`${summary} Open ${out} to watch them.`);
  if (!league.complete) process.exitCode = INTERRUPTED;
}

await run().catch((error: unknown) => {
  console.error(`snake-contest: ${printable((error as Error).message)}`);
  process.exitCode = 1;
});
