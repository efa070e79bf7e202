import type { EarlierVersion } from '../../index.js';
import { bitesIn } from '../../mode-kit/index.js';
import { turnRound } from '../parts/turn-round.js';

/** A tail that was shut in became the head, if another mode let it wait there. */
export const flip1: EarlierVersion<undefined, never> = {
  version: 1,
  afterTick(context, events) {
    for (const { player } of bitesIn(events)) turnRound(context, player, { mercy: true });
  },
};
