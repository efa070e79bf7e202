import { useState, type SyntheticEvent, type KeyboardEvent } from 'react';
import { leagues } from '../shared/contract.js';
import { storedText } from './stored.js';
import type { Unsaved } from './unsaved.js';

interface Props {
  runs: readonly Unsaved[];
  onSave: (name: string) => Promise<void>;
  onDiscard: () => void;
}

const storedName = storedText('snake-league:name');

/** A steering key may still be down from the game. */
function ignoreHeldLetter(event: KeyboardEvent) {
  if (event.repeat && event.key.length === 1) event.preventDefault();
}

export function SaveForm({ runs, onSave, onDiscard }: Props) {
  const name = storedName.useText();
  const [isSaving, setSaving] = useState(false);

  async function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (isSaving) return;
    setSaving(true);
    await onSave(name);
    setSaving(false);
  }

  const scores = runs.map(({ score, league }) => `${score} in ${leagues[league].label}`);
  return (
    <form onSubmit={submit}>
      <label htmlFor="name">
        You scored <b>{new Intl.ListFormat('en-GB').format(scores)}</b>. Your name:
      </label>
      {/* No maxLength: it counts UTF-16 units, and cuts a name without a word. */}
      <input
        id="name"
        value={name}
        onChange={({ target }) => storedName.write(target.value)}
        onKeyDown={ignoreHeldLetter}
        autoComplete="nickname"
        required
      />
      {/* A disabled button would lose the focus. */}
      <button aria-disabled={isSaving}>{isSaving ? 'Saving…' : 'Save'}</button>
      <button type="button" className="quiet" disabled={isSaving} onClick={onDiscard}>
        Discard {runs.length > 1 ? `these ${runs.length} games` : 'this game'}
      </button>
    </form>
  );
}
