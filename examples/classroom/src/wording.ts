const numbers = new Intl.NumberFormat('en');
const lists = new Intl.ListFormat('en-GB');
const alphabet = new Intl.Collator('en', { numeric: true });

export const number = (value: number): string => numbers.format(value);

/** Such as "1 game" or "1,200 games". */
export const count = (value: number, one: string, many = `${one}s`): string =>
  `${number(value)} ${value === 1 ? one : many}`;

export const listOf = (words: readonly string[]): string => lists.format(words);

export const sortedBy = <Item>(items: readonly Item[], textOf: (item: Item) => string): Item[] =>
  [...items].sort((a, b) => alphabet.compare(textOf(a), textOf(b)));

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** The "Ada" of "Ada (2)". */
export const stemOf = (name: string): string => name.replace(/ \(\d+\)$/, '');

/** "Ada", or else the first of "Ada (2)", "Ada (3)" and so on that is free. */
export function freeName(wanted: string, taken: readonly string[]): string {
  const stem = stemOf(wanted);
  let name = wanted;
  for (let copy = 2; taken.includes(name); copy++) name = `${stem} (${copy})`;
  return name;
}
