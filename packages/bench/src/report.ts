const digits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

type Value = string | number;

const show = (value: Value): string => (typeof value === 'number' ? digits.format(value) : value);

export const atLeast = (ratio: number, target: number): string =>
  `${show(ratio)} (${ratio >= target ? 'meets' : 'MISSES'} >= ${target})`;

export const atMost = (ratio: number, target: number): string =>
  `${show(ratio)} (${ratio <= target ? 'meets' : 'MISSES'} <= ${target})`;

export function printTable(title: string, head: string[], rows: Value[][]): void {
  const lines = [head, ...rows.map((row) => row.map(show))];
  const widths = head.map((_, i) => Math.max(...lines.map((line) => line[i]?.length ?? 0)));
  console.log(`\n${title}`);
  for (const line of lines) {
    console.log(`  ${line.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join('  ')}`.trimEnd());
  }
}
