import type { Ref } from 'react';
import { useFormStatus } from 'react-dom';
import { storedText } from './stored.js';
import type { Unsaved } from './unsaved.js';

interface Props {
  runs: readonly Unsaved[];
  nameRef: Ref<HTMLInputElement>;
  onSave: (name: string) => Promise<void>;
  onDiscard: () => void;
}

const storedName = storedText('snake-league:name');

function SaveButton() {
  const { pending } = useFormStatus();
  return <button disabled={pending}>{pending ? 'Saving…' : 'Save'}</button>;
}

export function SaveForm({ runs, nameRef, onSave, onDiscard }: Props) {
  const name = storedName.useText();
  const scores = new Intl.ListFormat('en-GB').format(runs.map(({ score }) => String(score)));
  return (
    <form action={() => onSave(name)}>
      <label htmlFor="name">
        You scored <b>{scores}</b>. Your name:
      </label>
      {/* No maxLength: it counts UTF-16 units, and cuts a name without a word. */}
      <input
        id="name"
        ref={nameRef}
        value={name}
        onChange={({ target }) => storedName.write(target.value)}
        autoComplete="nickname"
        required
      />
      <SaveButton />
      <button type="button" className="quiet" onClick={onDiscard}>
        Discard {runs.length > 1 ? `these ${runs.length} games` : 'this game'}
      </button>
    </form>
  );
}
