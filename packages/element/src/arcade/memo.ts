import { isSameList } from '../values/sameness.js';

/** A function that keeps the value which it last made, until it is given other sources. */
export function memo<Value>(): (sources: readonly unknown[], make: () => Value) => Value {
  let last: { sources: readonly unknown[]; value: Value } | undefined;
  return (sources, make) => {
    if (!last || !isSameList(sources, last.sources)) last = { sources, value: make() };
    return last.value;
  };
}
