import type { EarlierVersion } from '../../index.js';
import { onEverySecondMeal } from '../../mode-kit/index.js';
import { buildGate, isAcross, type GateTile } from '../parts/gate.js';

/** Gates stood apart from the food. */
export const gates1: EarlierVersion<{ meals: number }, GateTile> = {
  version: 1,
  judge: ({ game }, { from, to, direction }) =>
    isAcross(game, from, direction) || isAcross(game, to, direction) ? { die: 'gate' } : undefined,
  afterTick(context, events) {
    onEverySecondMeal(context, events, (cell) => buildGate(context, cell, !!context.random(2)));
  },
  goals: undefined,
};
