import type { Cell, Direction, EarlierVersion } from '../../index.js';
import { followArrows, leaveArrows } from '../parts/arrow.js';

/** An arrow could hold a head against a wall, where another mode let it wait. */
export const arrows1: EarlierVersion<{ arrows: Cell[] }, `arrow-${Direction}`> = {
  version: 1,
  priority: 0,
  steer: followArrows({ mercy: true }),
  afterTick: leaveArrows,
};
