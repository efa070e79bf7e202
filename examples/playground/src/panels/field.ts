import { html, nothing } from 'lit';
import { controls, type Attribute, type Control, type Setup } from '../setup/attributes.js';
import { isSprite } from '../setup/sprites.js';
import { store } from '../setup/store.js';
import { chip, radios } from './chips.js';

/** Single attributes win over a preset, so picking one would otherwise seem to do nothing. */
const roomForPreset: Setup = { 'grid-size': undefined, speed: undefined, theme: undefined };

const toggleLabels: Partial<Record<string, string>> = { '': 'on', false: 'off' };

function set(name: Attribute, value: string | undefined): void {
  store.set({ ...(name === 'preset' && value && roomForPreset), [name]: value });
}

const TYPING_PAUSE_MS = 600;
let typingTimer = 0;

/** Takes a text on Enter, on leaving its field, or after a pause in the typing. */
function onText({ type, target }: Event): void {
  const input = target as HTMLInputElement & { name: Attribute };
  const take = () => set(input.name, input.value.trim() ? input.value : undefined);
  clearTimeout(typingTimer);
  if (type === 'change') take();
  // Half of an image's URL may well be somebody else's.
  else if (!isSprite(input.name)) typingTimer = setTimeout(take, TYPING_PAUSE_MS);
}

function placeholderOf({ placeholder }: Control): string | undefined {
  const { options } = store.state;
  return typeof placeholder === 'function' ? options && placeholder(options) : placeholder;
}

function one(name: Attribute, { values = [] }: Control, value?: string) {
  const choices = values.map((each) => [toggleLabels[each] ?? each, each] as const);
  return radios(name, [['default', undefined], ...choices], value, (each) => set(name, each));
}

function many(name: Attribute, { values = [] }: Control, value = '') {
  const picked = value.split(' ').filter((each) => values.includes(each));
  return values.map((label) => {
    const checked = picked.includes(label);
    const others = picked.filter((each) => ![label, 'none'].includes(each));
    const next = checked ? others : [...(label === 'none' ? [] : others), label];
    const pick = () => set(name, next.join(' ') || undefined);
    return chip({ type: 'checkbox', name, label, checked, pick });
  });
}

function line(name: Attribute, control: Control, value = '') {
  const { values = [] } = control;
  return html`
    <input
      type="text"
      name=${name}
      aria-labelledby="${name}-name"
      aria-describedby="${name}-hint ${name}-error"
      aria-invalid=${name in store.state.errors}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      placeholder=${placeholderOf(control) ?? nothing}
      .value=${value}
      @input=${onText}
      @change=${onText}
    />
    ${values.map(
      (each) => html`
        <button
          class="chip"
          aria-pressed=${each === value}
          @click=${() => set(name, each === value ? undefined : each)}
        >
          ${each}
        </button>
      `,
    )}
  `;
}

function lines(name: Attribute, control: Control, value = '') {
  return html`
    <textarea
      name=${name}
      aria-labelledby="${name}-name"
      aria-describedby="${name}-hint ${name}-error"
      aria-invalid=${name in store.state.errors}
      autocapitalize="off"
      spellcheck="false"
      placeholder=${placeholderOf(control) ?? nothing}
      .value=${value}
      @input=${onText}
      @change=${onText}
    ></textarea>
  `;
}

const inputs = { one, many, line, lines };

/** What the element says of an attribute. The region is always there, so that it is announced. */
export const errorOf = (name: Attribute) =>
  html`<p class="error" id="${name}-error" role="alert">${store.state.errors[name]}</p>`;

/** An attribute's name, hint and inputs. */
export function field(name: Attribute) {
  const control: Control = controls[name];
  return html`
    <div class="field" role="group" aria-labelledby="${name}-name" aria-describedby="${name}-hint">
      <div class="caption">
        <code id="${name}-name">${name}</code>
        <span class="hint" id="${name}-hint">${control.hint}</span>
      </div>
      <div class="row">${inputs[control.kind](name, control, store.state.setup[name])}</div>
    </div>
  `;
}
