import { leagueNames, type Run } from '../shared/contract.js';
import { storedText } from './stored.js';

/** A finished game that the server does not have yet. */
export interface Unsaved extends Run {
  readonly score: number;
  readonly elapsedMs?: number;
}

const stored = storedText('snake-league:unsaved');

function parse(text: string): Unsaved[] {
  try {
    const runs = (JSON.parse(text) as Unsaved[]).filter(({ seed, replay }) => seed && replay);
    // A game from before the leagues is a classic one.
    return runs.map((run) =>
      leagueNames.includes(run.league) ? run : { ...run, league: 'classic' },
    );
  } catch {
    return [];
  }
}

/** The games that wait to be saved, in the order in which the server would rank them. */
export const useUnsaved = () =>
  parse(stored.useText()).sort(
    (a, b) => b.score - a.score || (a.elapsedMs ?? 0) - (b.elapsedMs ?? 0),
  );

export const hasUnsaved = () => parse(stored.read()).length > 0;

export function keep({ league, seed, replay, score, elapsedMs }: Unsaved): void {
  stored.write(
    JSON.stringify([...parse(stored.read()), { league, seed, replay, score, elapsedMs }]),
  );
}

export function forget({ seed }: Run): void {
  stored.write(JSON.stringify(parse(stored.read()).filter((run) => run.seed !== seed)));
}
