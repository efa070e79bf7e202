/** A list that only grows, newest first. Clones share it, however long it is. */
export type Chain<T> = readonly [item: T, earlier: Chain<T>] | undefined;

export function oldestFirst<T>(chain: Chain<T>): T[] {
  const items = [];
  for (; chain; chain = chain[1]) items.push(chain[0]);
  return items.reverse();
}
