import { rivals, type Rival } from '../rivals.js';
import { readStored, store } from './storage.js';

const keyOf = ({ name }: Rival) => `beaten:${name}`;

/** The rivals that have been beaten. Each has its own key, so no tab can erase another's win. */
export class Ladder {
  readonly #beatenHere = new Set<Rival>();

  hasBeaten(rival: Rival): boolean {
    return this.#beatenHere.has(rival) || !!readStored(keyOf(rival));
  }

  get isAllStored(): boolean {
    return [...this.#beatenHere].every((rival) => readStored(keyOf(rival)));
  }

  /** The lowest rival that is still unbeaten. */
  get next(): Rival | undefined {
    return rivals.find((rival) => !this.hasBeaten(rival));
  }

  recordWin(rival: Rival): void {
    this.#beatenHere.add(rival);
    for (const beaten of this.#beatenHere) store(keyOf(beaten), 'yes');
  }
}
