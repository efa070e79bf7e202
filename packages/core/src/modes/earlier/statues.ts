import type { Cell, EarlierVersion } from '../../index.js';
import { leaveStatues, petrify, type StoneTile } from '../parts/stone.js';

/** Stone counted towards a filled board, and could shut the way of a twin. */
export const statues1: EarlierVersion<{ stones: Cell[] }, StoneTile> = {
  version: 1,
  tiles: { stone: { solid: true }, 'cracked-stone': { solid: true } },
  afterTick(context, events) {
    leaveStatues(context, events, (cell) => (petrify(context, cell) ? [cell] : []));
  },
};
