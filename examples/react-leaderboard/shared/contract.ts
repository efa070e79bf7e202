import type { GameOptions } from '@snake/core';

/** The one set of rules that the page plays and the server checks. */
export const rules = {
  cols: 20,
  rows: 16,
  tickMs: 125,
  // Every game ends in time to fit the server's limit on a request.
  maxTicks: 50_000,
} as const satisfies GameOptions;

/** A finished game, as the page sends it. It has no score: the server works that out. */
export interface Run {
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

/** The answer to a run that was taken. */
export interface Placing {
  readonly id: number;
  readonly score: number;
  readonly rank: number;
}

/** The answer to a request that failed: a sentence that is fit to show to a player. */
export interface Failure {
  readonly sentence: string;
}
