import type { Statistics } from '@snake/core/bots';

const Z = 1.96;

/** Seeds that no tuning or test uses. */
export const seedsFor = (name: string, count: number): string[] =>
  Array.from({ length: count }, (_, i) => `held-out/${name}/${i}`);

export const fixed = (value: number, decimals = 0): string =>
  value.toLocaleString('en', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** A mean with its 95% interval. */
export const interval = (
  { mean, margin }: Pick<Statistics, 'mean' | 'margin'>,
  decimals = 0,
): string => `${fixed(mean, decimals)} ± ${fixed(margin, decimals)}`;

/** The top of Wilson's 95% interval for a share. */
export function shareAtMost(hits: number, count: number): number {
  const spread = Z * Math.sqrt((hits * (count - hits)) / count + Z ** 2 / 4);
  return (hits + Z ** 2 / 2 + spread) / (count + Z ** 2);
}

/** The ratio of two means, with their relative margins added in quadrature. */
export function ratioOf(a: Statistics, b: Statistics): Pick<Statistics, 'mean' | 'margin'> {
  const mean = a.mean / b.mean;
  return { mean, margin: mean * Math.hypot(a.margin / a.mean, b.margin / b.mean) };
}
