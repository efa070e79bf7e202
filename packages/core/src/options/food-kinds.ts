import type { FoodKind, ResolvedFoodKind } from '../types/options.js';

export const resolveFoodKind = (kind: FoodKind): ResolvedFoodKind => ({
  grow: 1,
  points: 1,
  weight: kind.every ? 0 : 1,
  ...kind,
  deadly: kind.deadly || undefined,
});
