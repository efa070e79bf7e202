import { directions } from '@snake/core';
import { keySets, keysFor, type KeySet } from '../settings/key-sets.js';
import { hasKeys, isNoticed } from '../store/pausing.js';
import { driverOf } from '../store/state.js';
import { Controller, type View } from './controller.js';

/** The keys with which the browser works the game's own buttons and its slider. */
const nativeKeys: Partial<Record<string, RegExp>> = {
  button: /^( |Enter)$/,
  input: /^(Arrow|Page|Home|End)/,
};

/** The action that a key is bound to, and the number of its set. */
function lookUp(sets: KeySet[], key: string): [keyof KeySet, number] | undefined {
  for (const [index, set] of sets.entries()) {
    for (const action of [...directions, 'pause'] as const) {
      if (keysFor(set, action).includes(key)) return [action, index];
    }
  }
  return undefined;
}

/** Turns keys into intents. A key that the game uses goes no further, down or up. */
export class KeysController extends Controller {
  readonly #taken = new Set<string>();

  protected connect(view: View, signal: AbortSignal): void {
    const options = { signal, capture: true };
    // The window hears of a key before the page's own listeners can.
    view.addEventListener('keydown', (event) => this.#down(event), options);
    view.addEventListener(
      'keyup',
      (event) => this.#taken.delete(event.code) && event.stopPropagation(),
      options,
    );
  }

  #down(event: KeyboardEvent): void {
    this.#taken.delete(event.code);
    if (event.ctrlKey || event.altKey || event.metaKey || event.key === 'Tab') return;
    const target = this.#targetOf(event);
    if (!target) return;
    const isNative = nativeKeys[target.localName]?.test(event.key);
    const act = isNative ? undefined : this.#actionFor(event);
    if (!isNative && !act) return;

    event.stopPropagation();
    this.#taken.add(event.code);
    if (!act) return;
    event.preventDefault();
    if (!this.store.state.hasFocus) this.host.focus({ preventScroll: true });
    if (!event.repeat) act();
  }

  /** The part of the game that a key is meant for, if any. */
  #targetOf(event: KeyboardEvent): Element | undefined {
    const { host } = this;
    const { state } = this.store;
    const first = event.composedPath()[0] as Element;
    if (first === host.ownerDocument.body) return hasKeys(state) ? host : undefined;
    if (!isNoticed(state) || !first.localName) return undefined;
    // From the window, a closed shadow root around the game hides the event's true target.
    return host.renderRoot.contains(first) ? first : (host.shadowRoot?.activeElement ?? undefined);
  }

  #actionFor({ code, key }: KeyboardEvent): (() => void) | undefined {
    const { intents } = this;
    const { state } = this.store;
    const { seats, allows, status, screen } = driverOf(state);
    const sets = keySets(state.settings.keys, seats.length);
    const [action, seat] = lookUp(sets, code) ?? lookUp(sets, key) ?? [];
    const mayBegin = allows.newGame && (screen === 'ready' || screen === 'end');
    if (action === 'pause')
      return allows.control || mayBegin ? () => intents.toggle('control') : undefined;
    if (action) {
      const move = () => {
        if (!intents.navigate(action, 'keys')) intents.steer(action, seat);
      };
      return seats.length ? move : undefined;
    }
    const hasButton = allows.control ? status !== 'playing' || screen === 'invitation' : mayBegin;
    return key === 'Enter' && hasButton ? () => intents.confirm('control') : undefined;
  }
}
