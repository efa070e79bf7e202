import { html } from 'lit';
import { live } from 'lit/directives/live.js';

interface Chip {
  readonly type: 'radio' | 'checkbox';
  readonly name: string;
  readonly label: string;
  readonly checked: boolean;
  readonly disabled?: boolean;
  readonly pick: () => void;
}

/** A native radio button or checkbox that looks like a key. */
export const chip = ({ type, name, label, checked, disabled, pick }: Chip) => html`
  <label class="chip">
    <input
      type=${type}
      name=${name}
      value=${label}
      .checked=${live(checked)}
      ?disabled=${disabled}
      @change=${pick}
    />
    <span>${label}</span>
  </label>
`;

/** A row of chips of which one is picked. */
export const radios = <Value>(
  name: string,
  choices: readonly (readonly [label: string, value: Value])[],
  current: Value,
  pick: (value: Value) => void,
) =>
  choices.map(([label, value]) =>
    chip({ type: 'radio', name, label, checked: value === current, pick: () => pick(value) }),
  );
