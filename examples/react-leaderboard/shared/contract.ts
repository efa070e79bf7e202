import type { GameOptions } from '@snake/core';
import { walls } from '@snake/core/modes';

const board = { cols: 20, rows: 16, tickMs: 125 };

/** The games that the page plays and the server checks. Each has a table of its own. */
export const leagues = {
  // Every game ends in time to fit the server's limit on a request.
  classic: { label: 'Classic', rules: { ...board, maxTicks: 50_000 }, opponents: 0 },
  // The server plays the bot's every move again, so a duel is kept to five minutes.
  duel: { label: 'Duel', rules: { ...board, maxTicks: 2400, modes: [walls] }, opponents: 1 },
} satisfies Record<string, { label: string; rules: GameOptions; opponents: number }>;

export type League = keyof typeof leagues;

export const leagueNames = Object.keys(leagues) as League[];

/** A name as the server stores it. */
export const tidyName = (typed: string): string => typed.normalize().trim().replace(/\s+/g, ' ');

/** A finished game, as the page sends it. It has no score: the server works that out. */
export interface Run {
  readonly league: League;
  readonly seed: string;
  readonly replay: string;
}

/** A row of the leaderboard. */
export interface Entry {
  readonly id: number;
  readonly name: string;
  readonly score: number;
  readonly elapsedMs: number;
}

/** The answer to a run that was taken: what is stored, which an earlier try may have sent. */
export interface Placing {
  readonly id: number;
  readonly name: string;
  readonly league: League;
  readonly score: number;
  readonly rank: number;
}

/** The answer to a request that failed: a sentence that is fit to show to a player. */
export interface Failure {
  readonly sentence: string;
}
