import type { LeagueGame, Standing } from '../types/results.js';
import { Meetings } from './meetings.js';

/** A normal value lies within this many deviations of its mean, 19 times in 20. */
const DEVIATIONS = 1.96;
/** Each entrant is taken to have tossed a coin this often as well, so that a few alike results prove little. */
const DOUBT = 2;

const percent = (share: number): number => Math.round(share * 1000) / 10;

/** One entrant's results so far. */
class Tally {
  readonly counts = { wins: 0, draws: 0, losses: 0, faults: 0 };
  readonly #rivals = new Map<string, Meetings>();

  constructor(readonly name: string) {}

  get played(): number {
    const { wins, draws, losses } = this.counts;
    return wins + draws + losses;
  }

  get share(): number {
    return (this.counts.wins + this.counts.draws / 2) / (this.played || 1);
  }

  /** How much its share would vary on other seeds. */
  get variance(): number {
    let sum = this.played ? 0 : Infinity;
    for (const rival of this.#rivals.keys()) sum += this.varianceAgainst(rival);
    return sum;
  }

  /** The part of that which comes from its games with one rival. */
  varianceAgainst(rival: string): number {
    const meetings = this.#rivals.get(rival);
    return meetings ? meetings.varianceOfPoints(DOUBT / this.#rivals.size) / this.played ** 2 : 0;
  }

  add({ names, seed, winner, reason, faults }: LeagueGame): void {
    const player = names.indexOf(this.name);
    const rival = names[1 - player] as string;
    const isDraw = winner === null && reason !== 'forfeit';
    const points = isDraw ? 0.5 : Number(winner === player);
    this.counts[points === 1 ? 'wins' : points ? 'draws' : 'losses']++;
    if (faults.some((fault) => fault.player === player)) this.counts.faults++;
    const meetings = this.#rivals.get(rival) ?? new Meetings();
    meetings.add(seed, points);
    this.#rivals.set(rival, meetings);
  }
}

/** Those with no game yet come last. */
const byMerit = (a: Tally, b: Tally): number =>
  b.share - a.share ||
  Math.sign(b.played) - Math.sign(a.played) ||
  b.counts.wins - a.counts.wins ||
  a.counts.faults - b.counts.faults;

interface Row {
  readonly tally: Tally;
  readonly variance: number;
}

function isTied({ tally: a, variance: ofA }: Row, { tally: b, variance: ofB }: Row): boolean {
  // In their games with each other, what one gains the other loses, which widens the gap twice.
  const shared = Math.sqrt(a.varianceAgainst(b.name) * b.varianceAgainst(a.name));
  return Math.abs(a.share - b.share) <= DEVIATIONS * Math.sqrt(ofA + ofB + 2 * shared);
}

/** Keeps running sums, so that ranking costs the same however many games there have been. */
export class Table {
  readonly #tallies: ReadonlyMap<string, Tally>;

  constructor(names: readonly string[]) {
    this.#tallies = new Map(names.map((name) => [name, new Tally(name)]));
  }

  add(game: LeagueGame): void {
    for (const name of game.names) this.#tallies.get(name)?.add(game);
  }

  rank(): Standing[] {
    const rows = [...this.#tallies.values()]
      .sort(byMerit)
      .map((tally) => ({ tally, variance: tally.variance }));
    return rows.map((row) => ({
      name: row.tally.name,
      ...row.tally.counts,
      rating: percent(row.tally.share),
      margin: percent(Math.min(1, DEVIATIONS * Math.sqrt(row.variance))),
      tiedWith: rows
        .filter((other) => other !== row && isTied(row, other))
        .map(({ tally }) => tally.name),
    }));
  }
}
