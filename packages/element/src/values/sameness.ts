/** Whether two lists hold the very same items, in the same order. */
export const isSameList = (a: readonly unknown[], b: readonly unknown[] = []): boolean =>
  a.length === b.length && a.every((item, index) => Object.is(item, b[index]));

export const isSameJson = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a) === JSON.stringify(b);
