import type { EarlierVersion } from '../../index.js';
import { closeIn, type Rings } from '../parts/rings.js';

/** A ring could close on a snake that had just come back in it. */
export const arena1: EarlierVersion<Rings, 'closing'> = { version: 1, afterTick: closeIn };
