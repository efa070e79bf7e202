import { cellsOf, describeFault, HEADINGS, LEGEND } from '../report/contents.js';
import type { League } from '../types/results.js';
import { count } from '../wording.js';

const LINES_IN_A_PIPE = 10;

/** A bot's name or message could otherwise move the cursor, and write a table of its own. */
const printable = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');

export const warn = (line: string): void => console.error(printable(line));

/** A terminal gets one line that counts up. A pipe gets the first game, and then each tenth. */
export function showProgress(done: number, total: number): void {
  const line = `Played ${count(done)} of ${count(total)} games`;
  const part = (games: number) => Math.floor((games * LINES_IN_A_PIPE) / total);
  if (process.stderr.isTTY) process.stderr.write(`\r${line}`);
  else if (done === 1 || part(done) > part(done - 1)) process.stderr.write(`${line}\n`);
}

export function formatTable({ table }: League): string {
  const rows = [HEADINGS, ...cellsOf(table).map((cells) => cells.map(printable))];
  const widths = HEADINGS.map((_, i) => Math.max(...rows.map((cells) => cells[i]?.length ?? 0)));
  const lines = rows.map((cells) => cells.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join('  '));
  return [...lines.map((line) => line.trimEnd()), '', LEGEND].join('\n');
}

/** Each entrant's first fault. */
export function listFaults({ games }: League): string[] {
  const firsts = new Map<string | undefined, string>();
  for (const game of games) {
    for (const fault of game.faults) {
      const name = game.names[fault.player];
      if (!firsts.has(name)) firsts.set(name, printable(describeFault(game, fault)));
    }
  }
  return [...firsts.values()];
}
