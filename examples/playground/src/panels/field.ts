import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { controls, type Attribute, type Control } from '../setup/attributes.js';
import { mayFetch } from '../setup/media.js';
import { shown } from '../setup/scene.js';
import { store } from '../setup/store.js';
import { typed, typing } from '../setup/typing.js';
import { chip, radios } from './chips.js';

const toggleLabels: Partial<Record<string, string>> = { '': 'on', false: 'off' };

const anyOf = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export const valueOf = (name: Attribute) => shown(store.state.scene)[name];
const textOf = (name: Attribute) => ({ ...shown(store.state.scene), ...typing() })[name] ?? '';
const set = (name: Attribute, value: string | undefined) => store.set({ [name]: value });

function onText(event: Event): void {
  const { name, value } = event.target as HTMLInputElement & { name: Attribute };
  // Half of a URL may well be somebody else's.
  typed(event, { [name]: value.trim() ? value : undefined }, { waitForEnd: mayFetch(name, value) });
}

function placeholderOf({ placeholder }: Control): string | undefined {
  const { options } = store.state;
  return typeof placeholder === 'function' ? options && placeholder(options) : placeholder;
}

function one(name: Attribute, { values = [] }: Control, value?: string) {
  const choices = values.map((each) => [toggleLabels[each] ?? each, each] as const);
  return radios(name, [['default', undefined], ...choices], value, (each) => set(name, each));
}

function many(name: Attribute, { values = [], alone, clashesOf }: Control, value?: string) {
  const picked = value?.split(' ').filter((each) => values.includes(each)) ?? [];
  const clashes = picked.map((each) => [each, clashesOf?.(each) ?? []] as const);
  const chips = values.map((own) => {
    const checked = picked.includes(own);
    const others = picked.filter((each) => each !== own && each !== alone);
    const next = checked ? others : [...(own === alone ? [] : others), own];
    const pick = () => set(name, next.length ? next.join(' ') : undefined);
    const disabled = !checked && clashes.some(([, ruledOut]) => ruledOut.includes(own));
    const label = toggleLabels[own] ?? own;
    return chip({ type: 'checkbox', name, label, checked, disabled, pick });
  });
  const reasons = clashes
    .filter(([, ruledOut]) => ruledOut.length)
    .map(([each, ruledOut]) => `“${each}” cannot be played with ${anyOf.format(ruledOut)}.`);
  return [
    chips,
    clashesOf ? html`<p class="hint why" role="status">${reasons.join(' ')}</p>` : nothing,
  ];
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
