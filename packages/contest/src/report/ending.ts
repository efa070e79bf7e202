import type { LeagueGame } from '../types/results.js';

/** How a game can end under the command's rules. */
const ENDINGS: Record<string, string> = {
  wall: 'a snake hit the edge',
  self: 'a snake bit itself',
  snake: 'a snake ran into the other',
  'head-on': 'the heads met',
  starved: 'a snake starved',
  filled: 'the board was full',
  time: 'time ran out',
};

/** What decided a game, and when. A forfeit decides it before its replay ends. */
export function describeEnding({ reason, ticks, faults }: LeagueGame): string {
  const forfeit = faults.find(({ forfeits }) => forfeits);
  if (forfeit) return `by forfeit at tick ${forfeit.tick}`;
  return `${ENDINGS[reason] ?? reason} at tick ${ticks}`;
}
