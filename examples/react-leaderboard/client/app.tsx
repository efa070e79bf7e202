import type { SnakeEndDetail, SnakeGame } from '@snake/element';
import { useRef, useState } from 'react';
import type { League } from '../shared/contract.js';
import { LeaguePicker } from './league-picker.js';
import { Messages, type Message } from './messages.js';
import { RankedGame } from './ranked-game.js';
import { SaveForm } from './save-form.js';
import { save, type Outcome } from './save.js';
import { TopTen } from './top-ten.js';
import { forget, hasUnsaved, keep, useUnsaved } from './unsaved.js';

export function App() {
  const unsaved = useUnsaved();
  const [league, setLeague] = useState<League>('classic');
  const [phase, setPhase] = useState<'atRest' | 'underWay' | 'justEnded'>('atRest');
  const [ownIds, setOwnIds] = useState<readonly number[]>([]);
  const [gameMessage, setGameMessage] = useState<Message>();
  const [outcomes, setOutcomes] = useState<readonly Outcome[]>([]);
  const game = useRef<SnakeGame>(null);

  function clearMessages() {
    setGameMessage(undefined);
    setOutcomes([]);
  }

  function clearAndFocusGame() {
    clearMessages();
    game.current?.focus({ preventScroll: true });
  }

  function onStart() {
    clearMessages();
    setPhase('underWay');
  }

  /** The game keeps the focus: in the form, a key meant to play again would type or save. */
  function onEnd(result: SnakeEndDetail) {
    setPhase('justEnded');
    if (result.score) keep({ ...result, league });
  }

  async function saveAll(name: string) {
    clearMessages();
    // The best goes first, so that none takes a rank that another has just been given.
    for (const run of unsaved) {
      const outcome = await save(name, run);
      const { id } = outcome;
      setOutcomes((before) => [...before, outcome]);
      if (id) setOwnIds((before) => [...before, id]);
    }
    // The form goes, so the game gets the keys, unless the player has gone on to something else.
    if (!hasUnsaved() && !document.querySelector('main :focus:not(aside *)'))
      game.current?.focus({ preventScroll: true });
  }

  return (
    <>
      <header>
        <h1>Snake League</h1>
        {/* A game that has begun belongs to its league. */}
        <LeaguePicker
          league={league}
          isLocked={phase === 'underWay'}
          onPick={(picked) => {
            clearMessages();
            setLeague(picked);
          }}
        />
        <p>The server replays each game to find its score.</p>
      </header>
      <RankedGame
        ref={game}
        league={league}
        onMessage={setGameMessage}
        onStart={onStart}
        onEnd={onEnd}
        onRest={() => setPhase('atRest')}
      />
      {/* On a phone it lies over the pad, where a late tap would press Discard. */}
      <aside className={phase === 'atRest' || gameMessage ? 'in-view' : undefined}>
        <Messages
          messages={gameMessage ? [gameMessage, ...outcomes] : outcomes}
          onClose={clearAndFocusGame}
        />
        {unsaved.length > 0 && (
          <SaveForm
            runs={unsaved}
            onSave={saveAll}
            onDiscard={() => {
              unsaved.forEach(forget);
              clearAndFocusGame();
            }}
          />
        )}
      </aside>
      <TopTen league={league} ownIds={ownIds} />
    </>
  );
}
