// The `snake-contest` command.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { tableToCsv } from '../league/csv.js';
import { playLeague } from '../league/play-league.js';
import { countOf } from '../wording.js';
import { callServers } from './call-servers.js';
import { checkOutputs } from './check-outputs.js';
import { readEntrants } from './read-entrants.js';
import { writeReport } from './report.js';
import { formatTable, listFaults, showProgress, warn } from './terminal.js';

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
  const outputs = csv === undefined ? [out] : [out, csv];
  const { entrants, files, leftOut } = readEntrants(positionals, outputs);
  checkOutputs(outputs, files);
  for (const { place, reason } of leftOut) warn(`Left out ${place}: ${reason}.`);
  await callServers(entrants);

  const interrupt = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interrupt.abort());
  const league = await playLeague({
    entrants,
    seeds: seeds === undefined ? seed : Number(seeds),
    onProgress: showProgress,
    signal: interrupt.signal,
  });

  const played = `${countOf(league.games.length, 'game')} between ${entrants.size} bots.`;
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
  warn(`snake-contest: ${(error as Error).message}`);
  process.exitCode = 1;
});
