import type { EarlierVersion } from '../../index.js';

/** A snake stayed in a dead end for ever, and length alone filled a board. */
export const zen1: EarlierVersion<undefined, never> = {
  version: 1,
  overlaps: undefined,
  afterTick: undefined,
};
