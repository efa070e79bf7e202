import { useState } from 'react';
import { leagues, type Entry, type League } from '../shared/contract.js';
import { fetchScores } from './api.js';
import { ReplayDialog } from './replay-dialog.js';
import { ScoreList } from './score-list.js';
import { useAnswer } from './use-answer.js';

interface Props {
  league: League;
  /** The rows that this visit has saved. */
  ownIds: readonly number[];
}

export function TopTen({ league, ownIds }: Props) {
  const [retries, setRetries] = useState(0);
  const [watched, setWatched] = useState<Entry>();
  const entries = useAnswer(fetchScores, league, retries + ownIds.length);
  return (
    <section className="top-ten">
      <h2>{leagues[league].label} top ten</h2>
      {entries instanceof Error ? (
        <p className="empty" role="alert">
          {entries.message}{' '}
          <button className="quiet" onClick={() => setRetries(retries + 1)}>
            Load the scores
          </button>
        </p>
      ) : (
        entries && <ScoreList entries={entries} ownIds={ownIds} onWatch={setWatched} />
      )}
      <small>A replay proves a legal game, not a human player.</small>
      {watched && <ReplayDialog entry={watched} onClose={() => setWatched(undefined)} />}
    </section>
  );
}
