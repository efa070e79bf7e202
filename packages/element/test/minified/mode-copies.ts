// The arcade's file has its own copy of each built-in mode, which stands for the source's.
import { expect } from 'vitest';

const labelOf = (value: any) => value?.name && value.version && value.toJSON?.();

expect.addEqualityTesters([
  (a, b) => (labelOf(a) && labelOf(b) ? labelOf(a) === labelOf(b) : undefined),
]);
