import type { EarlierVersion } from '../../index.js';
import { fairCell } from '../../mode-kit/index.js';
import { closeEntrances, completePair } from '../parts/pairs.js';

/** Where a partner went depended on how the player had steered. */
export const warp1: EarlierVersion<undefined, never> = {
  version: 1,
  setup: (context) => completePair(context, fairCell),
  afterTick(context, events) {
    closeEntrances(context, events);
    completePair(context, fairCell);
  },
};
