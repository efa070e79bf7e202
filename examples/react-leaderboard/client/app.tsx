import type { SnakeEndDetail, SnakeGame } from '@snake/element';
import { useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { leagues, type Entry, type League, type Placing } from '../shared/contract.js';
import { fetchReplay, fetchScores, sendRun } from './api.js';
import { LeaguePicker } from './league-picker.js';
import { RankedGame } from './ranked-game.js';
import { ReplayDialog } from './replay-dialog.js';
import { SaveForm } from './save-form.js';
import { ScoreList } from './score-list.js';
import { forget, keep, useUnsaved } from './unsaved.js';

export function App() {
  const unsaved = useUnsaved();
  const [league, setLeague] = useState<League>('classic');
  const [isUnderWay, setUnderWay] = useState(false);
  const [tables, setTables] = useState<Partial<Record<League, Entry[]>>>({});
  const [placing, setPlacing] = useState<Placing>();
  const [watched, setWatched] = useState<{ name: string; replay: string }>();
  const [notice, setNotice] = useState<string | Error>();
  const game = useRef<SnakeGame>(null);
  const nameField = useRef<HTMLInputElement>(null);

  useEffect(() => {
    let isCurrent = true;
    fetchScores(league).then((scores) => isCurrent && setTables({ [league]: scores }), setNotice);
    return () => {
      isCurrent = false;
    };
  }, [league, placing]);

  function askForName(result: SnakeEndDetail) {
    setUnderWay(false);
    if (!result.score) return;
    // The field takes the keys at once, or the letters of a name would start a new game.
    flushSync(() => keep({ ...result, league }));
    nameField.current?.focus();
  }

  async function save(name: string) {
    setNotice(undefined);
    const answers = await Promise.allSettled(
      unsaved.map(async (run) => {
        const answer = await sendRun(name, run);
        forget(run);
        return answer;
      }),
    );
    const best = answers.find((answer) => answer.status === 'fulfilled')?.value;
    const failure = answers.find((answer) => answer.status === 'rejected');
    if (best) setPlacing(best);
    if (failure) return setNotice(failure.reason as Error);
    setNotice(`Saved. You are number ${best?.rank}.`);
    game.current?.focus();
  }

  function discard() {
    unsaved.forEach(forget);
    setNotice(undefined);
    game.current?.focus();
  }

  const watch = ({ id, name }: Entry) =>
    fetchReplay(id).then(({ replay }) => setWatched({ name, replay }), setNotice);

  const entries = tables[league];
  return (
    <>
      <header>
        <h1>Snake League</h1>
        {/* A game that has begun belongs to its league. */}
        <LeaguePicker league={league} isLocked={isUnderWay} onPick={setLeague} />
        <p>The server replays each game to find its score.</p>
      </header>
      <RankedGame
        ref={game}
        league={league}
        onWait={(isWaiting) => setNotice(isWaiting ? 'Asking the server for a game…' : undefined)}
        onStart={() => setUnderWay(true)}
        onEnd={askForName}
        onError={setNotice}
      />
      <aside>
        <p role="alert">{notice instanceof Error && notice.message}</p>
        <p role="status">{typeof notice === 'string' && notice}</p>
        {unsaved.length > 0 && (
          <SaveForm runs={unsaved} nameRef={nameField} onSave={save} onDiscard={discard} />
        )}
        <h2>{leagues[league].label} top ten</h2>
        {entries && <ScoreList entries={entries} ownId={placing?.id} onWatch={watch} />}
        <small>A replay proves a legal game, not a human player.</small>
      </aside>
      {watched && <ReplayDialog {...watched} onClose={() => setWatched(undefined)} />}
    </>
  );
}
