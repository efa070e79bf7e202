import type { LeagueGame, Standing } from '../types/results.js';

/** A normal value lies within this many deviations of its mean, 19 times in 20. */
const DEVIATIONS = 1.96;
/** The variance of a tossed coin, which no result exceeds. */
const COIN = 0.25;
/** Each entrant is taken to have had this many such results as well, so that a few alike prove little. */
const DOUBT = 2;

/** How one entrant has done against one rival. Its two games on a seed are one sample. */
type Meetings = Map<string, { points: number; games: number }>;

interface Tally {
  wins: number;
  draws: number;
  losses: number;
  faults: number;
  readonly rivals: Map<string, Meetings>;
}

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
const playedBy = ({ wins, draws, losses }: Tally): number => wins + draws + losses;
const shareOf = (tally: Tally): number => (tally.wins + tally.draws / 2) / (playedBy(tally) || 1);
const percent = (share: number): number => Math.round(share * 1000) / 10;

function tallyGames(names: readonly string[], games: readonly LeagueGame[]): Map<string, Tally> {
  const tallies = new Map<string, Tally>(
    names.map((name) => [name, { wins: 0, draws: 0, losses: 0, faults: 0, rivals: new Map() }]),
  );
  for (const { names: seated, seed, winner, faults } of games) {
    seated.forEach((name, player) => {
      const tally = tallies.get(name) as Tally;
      const rival = seated[1 - player] as string;
      const meetings: Meetings = tally.rivals.get(rival) ?? (new Map() as Meetings);
      const { points, games } = meetings.get(seed) ?? { points: 0, games: 0 };
      const earned = winner === null ? 0.5 : Number(winner === player);
      tally[earned === 1 ? 'wins' : earned ? 'draws' : 'losses']++;
      tally.faults += Number(faults.some((fault) => fault.player === player));
      tally.rivals.set(rival, meetings.set(seed, { points: points + earned, games: games + 1 }));
    });
  }
  return tallies;
}

/** How much an entrant's share would vary on other seeds, through its games with one rival. */
function varianceAgainst(tally: Tally, rival: string): number {
  const samples = [...(tally.rivals.get(rival)?.values() ?? [])];
  if (!samples.length) return 0;
  const mean = sum(samples.map(({ points }) => points)) / sum(samples.map(({ games }) => games));
  const squares = sum(samples.map(({ points, games }) => (points / games - mean) ** 2));
  const doubt = DOUBT / tally.rivals.size;
  const ofOneSample = (squares + COIN * doubt) / (samples.length - 1 + doubt);
  return ofOneSample * sum(samples.map(({ games }) => (games / playedBy(tally)) ** 2));
}

const varianceOf = (tally: Tally): number =>
  playedBy(tally)
    ? sum([...tally.rivals.keys()].map((rival) => varianceAgainst(tally, rival)))
    : Infinity;

/** Ranks the entrants by the games that have been played. Those with no game yet come last. */
export function rank(names: readonly string[], games: readonly LeagueGame[]): Standing[] {
  const rows = [...tallyGames(names, games)]
    .map(([name, tally]) => ({ name, tally, share: shareOf(tally), variance: varianceOf(tally) }))
    .sort(
      (a, b) =>
        b.share - a.share ||
        Math.sign(playedBy(b.tally)) - Math.sign(playedBy(a.tally)) ||
        b.tally.wins - a.tally.wins ||
        a.tally.faults - b.tally.faults,
    );
  type Row = (typeof rows)[number];

  function isTied(a: Row, b: Row): boolean {
    // In their games with each other, what one gains the other loses, which widens the gap twice.
    const shared = Math.sqrt(varianceAgainst(a.tally, b.name) * varianceAgainst(b.tally, a.name));
    return (
      Math.abs(a.share - b.share) <= DEVIATIONS * Math.sqrt(a.variance + b.variance + 2 * shared)
    );
  }

  return rows.map((row) => {
    const { wins, draws, losses, faults } = row.tally;
    return {
      name: row.name,
      wins,
      draws,
      losses,
      faults,
      rating: percent(row.share),
      margin: percent(Math.min(1, DEVIATIONS * Math.sqrt(row.variance))),
      tiedWith: rows.filter((other) => other !== row && isTied(row, other)).map(({ name }) => name),
    };
  });
}
