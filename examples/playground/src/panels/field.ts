import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { controls, type Attribute, type Control } from '../setup/attributes.js';
import { isSprite } from '../setup/sprites.js';
import { store } from '../setup/store.js';
import { typed, typing } from '../setup/typing.js';
import { shown } from '../setup/work.js';
import { chip, radios } from './chips.js';

const toggleLabels: Partial<Record<string, string>> = { '': 'on', false: 'off' };

export const valueOf = (name: Attribute) => shown(store.state.work)[name];
const textOf = (name: Attribute) => ({ ...shown(store.state.work), ...typing() })[name] ?? '';
const set = (name: Attribute, value: string | undefined) => store.set({ [name]: value });

function onText(event: Event): void {
  const { name, value } = event.target as HTMLInputElement & { name: Attribute };
  // Half of an image's URL may well be somebody else's.
  typed(event, { [name]: value.trim() ? value : undefined }, { waitForEnd: isSprite(name) });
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
      .value=${live(textOf(name))}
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

function lines(name: Attribute, control: Control) {
  return html`
    <textarea
      name=${name}
      aria-labelledby="${name}-name"
      aria-describedby="${name}-hint ${name}-error"
      aria-invalid=${name in store.state.errors}
      autocapitalize="off"
      spellcheck="false"
      placeholder=${placeholderOf(control) ?? nothing}
      .value=${live(textOf(name))}
      @input=${onText}
      @change=${onText}
    ></textarea>
  `;
}

const inputs = { one, many, line, lines };

/** What the element says of an attribute. The region is always there, so that it is announced. */
export const errorOf = (name: Attribute, message = store.state.errors[name]) =>
  html`<p class="error" id="${name}-error" role="alert">${message}</p>`;

/** An attribute's name, hint and inputs. */
export function field(name: Attribute) {
  const control: Control = controls[name];
  return html`
    <div class="field" role="group" aria-labelledby="${name}-name" aria-describedby="${name}-hint">
      <div class="caption">
        <code id="${name}-name">${name}</code>
        <span class="hint" id="${name}-hint">${control.hint}</span>
      </div>
      <div class="row">${inputs[control.kind](name, control, valueOf(name))}</div>
    </div>
  `;
}
