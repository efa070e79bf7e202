import type { Standing } from '../types/results.js';

const COLUMNS = ['name', 'wins', 'draws', 'losses', 'faults', 'rating', 'margin'] as const;

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe stands before it. */
const asText = (text: string): string =>
  `"${text.replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\r\n])/, "'").replaceAll('"', '""')}"`;

/** A table as the text of a CSV file, in which names stay text. It starts with the mark that Excel needs to read UTF-8. */
export function tableToCsv(table: readonly Standing[]): string {
  const rows = table.map((row) =>
    [...COLUMNS.map((column) => row[column]), row.tiedWith.join(', ')].map((cell) =>
      typeof cell === 'string' ? asText(cell) : cell,
    ),
  );
  return `\uFEFF${[[...COLUMNS, 'tied with'], ...rows].map((cells) => `${cells.join(',')}\r\n`).join('')}`;
}
