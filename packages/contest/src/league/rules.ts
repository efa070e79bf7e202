import type { GameOptions } from '@snake/core';

/** The rules of a league, unless it is given others. They are near to Battlesnake's. */
export const contestRules: GameOptions = Object.freeze({
  cols: 11,
  rows: 11,
  food: 3,
  headOn: 'longer',
  starveAfter: 100,
  maxTicks: 1000,
});
