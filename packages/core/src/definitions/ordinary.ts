import type { FoodKind } from '../types/options.js';

/** An ordinary food counts towards the `food` option. All others come on top. */
export const isOrdinaryKind = ({ weight, deadly, every }: FoodKind): boolean =>
  weight !== 0 && !deadly && !every;
