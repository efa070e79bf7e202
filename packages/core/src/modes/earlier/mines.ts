import type { EarlierVersion } from '../../index.js';
import { onEverySecondMeal } from '../../mode-kit/index.js';
import { burnFuses, plantMine, type Minefield, type MineTile } from '../parts/minefield.js';

/** Mines and fire counted towards a filled board. */
export const mines1: EarlierVersion<Minefield, MineTile> = {
  version: 1,
  tiles: {
    mine: { solid: true },
    'lit-mine': { solid: true },
    'blast-zone': {},
    fire: { solid: true },
  },
  afterTick(context, events) {
    burnFuses(context);
    onEverySecondMeal(context, events, (cell) => plantMine(context, cell));
  },
};
