import { loadReplay, verifyReplay } from '@snake/core';
import type { RoundRecord } from '../shared/protocol.js';
import { allModes, rulesOf } from '../shared/rules.js';

/** What came of playing a round's replay on this page. */
export interface Outcome {
  readonly winner: number | null;
  readonly scores: readonly number[];
  /** It takes an edit to remove a player who has left, and no replay with an edit can be verified. */
  readonly isVerified: boolean;
}

export interface CheckedRecord extends RoundRecord {
  /** There is none if the replay is not that of the round. */
  readonly outcome: Outcome | undefined;
}

function outcomeOf({ replay, setup, seed, names }: RoundRecord): Outcome | undefined {
  const verdict = verifyReplay(replay, { ...rulesOf(setup), seed });
  if (verdict.ok) return { winner: verdict.winner, scores: verdict.scores, isVerified: true };
  if (verdict.reason !== 'edited') return undefined;
  const playback = loadReplay(replay, { modes: allModes });
  playback.seek(playback.ticks);
  const { result, snakes } = playback.game;
  const scores = snakes.slice(0, names.length).map(({ score }) => score);
  return result && { winner: result.winner, scores, isVerified: false };
}

export const check = (record: RoundRecord): CheckedRecord => ({
  ...record,
  outcome: outcomeOf(record),
});
