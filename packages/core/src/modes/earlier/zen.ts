import type { EarlierVersion } from '../../index.js';

/** A snake stayed in a dead end for ever. */
export const zen1: EarlierVersion<undefined, never> = { version: 1, afterTick: undefined };
