// What the command writes into a report, and the words that it shares with the report's script.
import type { LeagueFault, LeagueGame, Standing } from '../types/results.js';

/** The element of the report that holds its games as JSON. */
export const GAMES_ID = 'games-data';

export const HEADINGS = [
  '#',
  'Name',
  'Rating',
  'Won',
  'Drawn',
  'Lost',
  'Faults',
  'Too close to call',
];

export const LEGEND =
  'A rating is a share of the points, where a draw is half a win. ± is its 95% margin. More seeds tell close bots apart.';

/** Equal ratings share the place of the first of them. */
const placeOf = ({ rating }: Standing, table: readonly Standing[]): number =>
  table.findIndex((row) => row.rating === rating) + 1;

/** The table's cells, under `HEADINGS`. Ties are given by their places, which is shorter than by name. */
export function cellsOf(table: readonly Standing[]): string[][] {
  const places = new Map(table.map((row) => [row.name, String(placeOf(row, table))]));
  return table.map(({ name, rating, margin, wins, draws, losses, faults, tiedWith }) => {
    const ties = new Set(tiedWith.map((tie) => `#${places.get(tie) ?? ''}`));
    const score = `${rating.toFixed(1)} ± ${margin.toFixed(1)}`;
    return [places.get(name), name, score, wins, draws, losses, faults, [...ties].join(' ')].map(
      String,
    );
  });
}

export function describeFault({ names }: LeagueGame, fault: LeagueFault): string {
  const { player, file = names[player], line, tick, message } = fault;
  return `${file ?? ''}${line ? `, line ${line}` : ''}, tick ${tick}: ${message}`;
}
