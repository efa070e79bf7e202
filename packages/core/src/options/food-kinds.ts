import type { FoodKind, ResolvedFoodKind } from '../types/options.js';

/** An ordinary food counts towards the `food` option. All others come on top. */
export const isOrdinary = ({ weight, deadly, every }: FoodKind): boolean =>
  weight !== 0 && !deadly && !every;

export const resolveFoodKind = (kind: FoodKind): ResolvedFoodKind => ({
  grow: 1,
  points: 1,
  weight: kind.every ? 0 : 1,
  ...kind,
  deadly: kind.deadly || undefined,
});
