import type { Named } from './check-request.js';
import type { Pairing } from './referee.js';

/**
 * Every pair once, in rounds in which each entrant plays at most one game: one stays in place while
 * the rest go round a circle. So games can run side by side, and a league that is cut short is even.
 */
function pairsInRounds(entrants: readonly Named[]): (readonly [Named, Named])[][] {
  const circle = entrants.length - 1 + (entrants.length % 2);
  return Array.from({ length: circle }, (_, round) =>
    Array.from({ length: (circle + 1) / 2 }, (_, table) => {
      const one = entrants[(round + table) % circle];
      const other = entrants[table ? (round + circle - table) % circle : circle];
      return one && other && ([one, other] as const);
    }).filter((pair) => !!pair),
  );
}

/** Every pair on every seed, from both seats. */
export function* pairingsOf(
  entrants: readonly Named[],
  seeds: readonly string[],
): Generator<Pairing> {
  const rounds = pairsInRounds(entrants);
  for (const seed of seeds) {
    for (const round of rounds) {
      for (const rivals of round) yield { seed, rivals };
      for (const [one, other] of round) yield { seed, rivals: [other, one] };
    }
  }
}
