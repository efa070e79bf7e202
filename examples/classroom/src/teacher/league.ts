import { playLeague, type LeagueFault, type LeagueGame, type Standing } from '@snake/contest';
import { messageOf } from '../wording.js';
import { entrantOf, type Entry } from './entry.js';

/** Often enough to look alive, and seldom enough that the table can be read. */
const REPORT_EVERY_MS = 400;

export type Progress = 'playing' | 'finished' | 'stopped' | { readonly error: string };

/** A league as plain data, which is stored as it is. */
export interface League {
  readonly entries: readonly Entry[];
  readonly boards: number;
  readonly beganAt: number;
  readonly progress: Progress;
  /** In the order in which they ended, so that a list of them holds still. */
  readonly games: readonly LeagueGame[];
  readonly table: readonly Standing[];
}

/** A mistake that a bot has made on one line, with the first game in which it did. */
export interface Mistake {
  readonly fault: LeagueFault;
  readonly game: LeagueGame;
  games: number;
}

export const gamesFor = (bots: number, boards: number): number => bots * (bots - 1) * boards;

/** Each bot's mistakes, by its name and then by their lines. */
export function mistakesIn({ games }: League): Map<string, Map<number | undefined, Mistake>> {
  const mistakes = new Map<string, Map<number | undefined, Mistake>>();
  for (const game of games) {
    for (const fault of game.faults) {
      const name = game.names[fault.player] ?? '';
      const byLine = mistakes.get(name) ?? new Map<number | undefined, Mistake>();
      const mistake = byLine.get(fault.line) ?? { fault, game, games: 0 };
      mistake.games++;
      mistakes.set(name, byLine.set(fault.line, mistake));
    }
  }
  return mistakes;
}

/** Plays a league. It tells how that stands at once, then now and again, and at its end. */
export async function holdLeague(
  entries: readonly Entry[],
  boards: number,
  signal: AbortSignal,
  tell: (league: League) => void,
): Promise<void> {
  const beganAt = Date.now();
  const games: LeagueGame[] = [];
  let rank = (): readonly Standing[] => [];
  let progress: Progress = 'playing';
  const report = () =>
    tell({ entries, boards, beganAt, progress, games: [...games], table: rank() });
  const timer = setInterval(report, REPORT_EVERY_MS);
  report();
  try {
    const { complete } = await playLeague({
      entrants: new Map(entries.map((entry) => [entry.name, entrantOf(entry)])),
      seeds: boards,
      signal,
      onProgress(_done, _total, game, table) {
        rank = table;
        games.push(game);
      },
    });
    progress = complete ? 'finished' : 'stopped';
  } catch (error) {
    progress = { error: messageOf(error) };
  }
  clearInterval(timer);
  report();
}
