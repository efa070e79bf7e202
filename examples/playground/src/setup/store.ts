import type { ResolvedOptions } from '@snake/core';
import { defaultSetup, only, type Setup } from './attributes.js';
import { changed, differInLookAlone, sceneOf, shown, type Scene } from './scene.js';
import { differences } from './work.js';

export interface State {
  readonly scene: Scene;
  /** Counts the games set up. Each gets a new element, so it is just what the snippet gives. */
  readonly edition: number;
  /** The rules that the element made of the set-up. */
  readonly options?: ResolvedOptions;
  /** The element's `snake-error` messages, by attribute. */
  readonly errors: Setup;
  /** The maps of the tab's other work, oldest first. */
  readonly otherMaps: readonly string[];
  /** Why the link in the address bar was not opened. */
  readonly linkProblem?: string;
}

/** What the page shows. It fires `change`. */
class Store extends EventTarget {
  state: State = { scene: sceneOf(defaultSetup), edition: 0, errors: {}, otherMaps: [] };

  update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.dispatchEvent(new Event('change'));
  }

  /** Sets some attributes, and removes those given as `undefined`. */
  set(change: Setup, { keepGame = false } = {}): void {
    const { scene: before, errors } = this.state;
    const scene = changed(before, change);
    const [old, now] = [shown(before), shown(scene)];
    // An element holds on to a race for as long as it lasts.
    if (scene.race !== before.race || !(keepGame || differInLookAlone(old, now)))
      return this.open(scene);
    const names = differences(old, now);
    this.update({ scene, errors: only(errors, (name) => !names.includes(name)) });
  }

  /** Shows a scene in a new game. */
  open(scene: Scene): void {
    this.update({ scene, edition: this.state.edition + 1, errors: {}, linkProblem: undefined });
  }
}

export const store = new Store();
