import type { ResolvedOptions } from '@snake/core';
import { attributes, controls, defaultSetup, type Attribute, type Setup } from './attributes.js';

export interface State {
  readonly setup: Setup;
  /** Counts the games set up. Each gets a new element, so it is just what the snippet gives. */
  readonly edition: number;
  /** The rules that the element made of the set-up. */
  readonly options?: ResolvedOptions;
  /** The element's `snake-error` messages, by attribute. */
  readonly errors: Readonly<Record<string, string | undefined>>;
  /** Sprites that came in a link, and wait for the visitor's consent to be fetched. */
  readonly withheld: Setup;
  /** Why the link in the address bar was not opened. */
  readonly linkProblem?: string;
}

/** What the page shows. It fires `change`. */
class Store extends EventTarget {
  state: State = { setup: defaultSetup, edition: 0, errors: {}, withheld: {} };

  update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.dispatchEvent(new Event('change'));
  }

  /** Sets some attributes, and removes those given as `undefined`. */
  set(change: Setup): void {
    const { state } = this;
    const setup = { ...state.setup, ...change };
    const changed = attributes.filter((name) => setup[name] !== state.setup[name]);
    if (!changed.length) return;

    const unchanged = <Value>(record: Partial<Record<string, Value>>) =>
      Object.fromEntries(
        Object.entries(record).filter(([name]) => !changed.includes(name as Attribute)),
      );
    const sameGame = changed.every((name) => controls[name].look);
    this.update({
      setup,
      withheld: unchanged(state.withheld),
      ...(sameGame ? { errors: unchanged(state.errors) } : this.#newGame()),
    });
  }

  /** Starts again from another set-up. */
  replace(setup: Setup, withheld: Setup): void {
    this.update({ setup, withheld, linkProblem: undefined, ...this.#newGame() });
  }

  #newGame(): Partial<State> {
    return { edition: this.state.edition + 1, errors: {} };
  }
}

export const store = new Store();
