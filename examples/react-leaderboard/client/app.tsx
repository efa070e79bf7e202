import type { SnakeEndDetail } from '@snake/element';
import { useEffect, useState } from 'react';
import type { Entry, Placing } from '../shared/contract.js';
import { fetchReplay, fetchScores, sendRun } from './api.js';
import { RankedGame } from './ranked-game.js';
import { ReplayDialog } from './replay-dialog.js';
import { SaveForm } from './save-form.js';
import { ScoreList } from './score-list.js';

export function App() {
  const [entries, setEntries] = useState<Entry[]>();
  const [unsaved, setUnsaved] = useState<SnakeEndDetail>();
  const [placing, setPlacing] = useState<Placing>();
  const [watched, setWatched] = useState<{ name: string; replay: string }>();
  const [error, setError] = useState<Error>();

  useEffect(() => {
    let isCurrent = true;
    fetchScores().then((scores) => isCurrent && setEntries(scores), setError);
    return () => {
      isCurrent = false;
    };
  }, [placing]);

  const save = (name: string, result: SnakeEndDetail) =>
    sendRun(name, result).then((answer) => {
      setPlacing(answer);
      setUnsaved((latest) => (latest === result ? undefined : latest));
      setError(undefined);
    }, setError);

  const watch = ({ id, name }: Entry) =>
    fetchReplay(id).then(({ replay }) => setWatched({ name, replay }), setError);

  return (
    <>
      <header>
        <h1>Snake League</h1>
        <p>The server replays each game to find its score.</p>
      </header>
      <RankedGame
        onStart={() => setError(undefined)}
        onEnd={(result) => result.score > 0 && setUnsaved(result)}
        onError={setError}
      />
      <aside>
        <p role="alert">{error?.message}</p>
        <SaveForm result={unsaved} onSave={save} />
        <p role="status">{placing && !unsaved && `Saved. You are number ${placing.rank}.`}</p>
        <h2>Top ten</h2>
        {entries && <ScoreList entries={entries} ownId={placing?.id} onWatch={watch} />}
        <small>A replay proves a legal game, not a human player.</small>
      </aside>
      {watched && <ReplayDialog {...watched} onClose={() => setWatched(undefined)} />}
    </>
  );
}
