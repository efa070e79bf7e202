import type { ResolvedOptions } from '@snake/core';
import { controls, defaultSetup, only, type Setup } from './attributes.js';
import { differences, edited, opened, shown, type Work } from './work.js';

export interface State {
  readonly work: Work;
  /** Counts the games set up. Each gets a new element, so it is just what the snippet gives. */
  readonly edition: number;
  /** The rules that the element made of the set-up. */
  readonly options?: ResolvedOptions;
  /** The element's `snake-error` messages, by attribute. */
  readonly errors: Setup;
  /** Why the link in the address bar was not opened. */
  readonly linkProblem?: string;
}

/** What the page shows. It fires `change`. */
class Store extends EventTarget {
  state: State = { work: opened(defaultSetup), edition: 0, errors: {} };

  update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.dispatchEvent(new Event('change'));
  }

  /** Sets some attributes, and removes those given as `undefined`. */
  set(change: Setup, { keepGame = false } = {}): void {
    const { state } = this;
    const work = edited(state.work, change);
    const changed = differences(shown(state.work), shown(work));
    if (keepGame || changed.every((name) => controls[name].look)) {
      this.update({ work, errors: only(state.errors, (name) => !changed.includes(name)) });
    } else this.open(work);
  }

  /** Shows some work in a new game. */
  open(work: Work): void {
    this.update({ work, edition: this.state.edition + 1, errors: {}, linkProblem: undefined });
  }
}

export const store = new Store();
