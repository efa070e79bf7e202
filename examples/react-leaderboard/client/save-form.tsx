import type { SnakeEndDetail } from '@snake/element';
import { useState } from 'react';
import { useFormStatus } from 'react-dom';
import { MAX_NAME_LENGTH } from '../shared/contract.js';

interface Props {
  /** The last game that scored, until it is saved. */
  result?: SnakeEndDetail;
  onSave: (name: string, result: SnakeEndDetail) => Promise<void>;
}

function SaveButton() {
  return <button disabled={useFormStatus().pending}>Save</button>;
}

export function SaveForm({ result, onSave }: Props) {
  const [name, setName] = useState('');
  if (!result) return null;
  return (
    <form action={() => onSave(name, result)}>
      <label htmlFor="name">
        You scored <b>{result.score}</b>. Your name:
      </label>
      <input
        id="name"
        value={name}
        onChange={({ target }) => setName(target.value)}
        maxLength={MAX_NAME_LENGTH}
        autoComplete="nickname"
        required
      />
      <SaveButton />
    </form>
  );
}
