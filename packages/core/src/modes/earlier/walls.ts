import type { EarlierVersion } from '../../index.js';
import { onEverySecondMeal } from '../../mode-kit/index.js';
import { buildWall } from '../parts/wall.js';

/** Where a wall went depended on how the player had steered. */
export const walls1: EarlierVersion<{ meals: number }, never> = {
  version: 1,
  afterTick(context, events) {
    onEverySecondMeal(context, events, (cell) => buildWall(context, cell));
  },
};
