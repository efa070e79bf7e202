import type { Standing } from '../types/results.js';

const COLUMNS = ['name', 'wins', 'draws', 'losses', 'faults', 'rating', 'margin'] as const;

/** What a spreadsheet would run or convert, even in quotes. */
const NOT_TEXT = [
  /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/,
  /^\s*(true|false)\s*$/i,
  // 007, 1e5, 50%, 3-4 and 1/2/27
  /^\s*[$€£(.]?\d+([ .,:/e-][+-]?\d+){0,2}[%)]?\s*$/i,
  /^\s*(jan|feb|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sept?|oct|nov|dec)[ /-]?\d+\s*$/i,
];

function asText(text: string): string {
  const apostrophe = NOT_TEXT.some((pattern) => pattern.test(text)) ? "'" : '';
  return `"${apostrophe}${text.replaceAll('"', '""')}"`;
}

/** A table as the text of a CSV file, in which names stay text. It starts with the mark that Excel needs to read UTF-8. */
export function tableToCsv(table: readonly Standing[]): string {
  const rows = table.map((row) =>
    [...COLUMNS.map((column) => row[column]), row.tiedWith.join(', ')].map((cell) =>
      typeof cell === 'string' ? asText(cell) : cell,
    ),
  );
  const lines = [[...COLUMNS, 'tied with'], ...rows].map((cells) => `${cells.join(',')}\r\n`);
  return `\uFEFF${lines.join('')}`;
}
