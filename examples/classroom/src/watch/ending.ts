import type { LeagueFault, LeagueGame } from '@snake/contest';
import type { Recording } from './recording.js';

const deaths: Record<string, string> = {
  wall: 'hit the edge',
  self: 'bit its own body',
  snake: 'ran into the other snake',
  'head-on': 'met a longer snake head first',
  starved: 'starved',
};

/** Such as "line 4, tick 12". */
export const placeOf = ({ line, tick }: LeagueFault): string =>
  `${line ? `line ${line}, ` : ''}tick ${tick}`;

/** What a game with no winner is called. */
export const noWinIn = ({ reason }: LeagueGame): string =>
  reason === 'forfeit' ? 'Both lost' : 'A draw';

function causesOf({ game, view, forfeits, you }: Recording): string[] {
  const nameOf = (player: number) => (player === you ? 'Your bot' : game.names[player]);
  if (forfeits.length) {
    return forfeits.map((fault) => `${nameOf(fault.player)} made a mistake at ${placeOf(fault)}.`);
  }
  const dead = view.snakes.filter(({ alive }) => !alive);
  if (!dead.length) return [game.reason === 'time' ? 'Time ran out.' : 'The board is full.'];
  const isEven = dead.length > 1 && dead.every(({ death }) => death === 'head-on');
  if (isEven) return ['Their heads met, and neither was longer.'];
  return dead.map(({ player, death = '' }) => `${nameOf(player)} ${deaths[death] ?? 'died'}.`);
}

/** Who won and why, for a recording that is at its end. */
export function endingOf(recording: Recording): string {
  const { winner, names } = recording.game;
  const verdict = winner === null ? `${noWinIn(recording.game)}.` : `${names[winner]} won!`;
  return [verdict, ...causesOf(recording)].join(' ');
}
