import { driverOf, type State } from '../store/state.js';
import type { Words } from '../text/words.js';
import { outcome } from './outcome.js';
import { scoreLine } from './readings.js';

/** The least game time between two spoken scores. */
const QUIET_MS = 3000;

/** Chooses the live region's text: each change of status, and the score now and then. */
export class Announcer {
  #text = '';
  #status = '';
  #eaten = 0;
  #scoreAt = 0;

  text(words: Words, state: State): string {
    const driver = driverOf(state);
    const { status, game, allows, people } = driver;
    const eaten = people.reduce((sum, player) => sum + (game.snakes[player]?.eaten ?? 0), 0);
    if (!allows.steering || status === 'ready') this.#text = '';
    else if (game.result) {
      this.#text = [
        ...outcome(words, driver),
        scoreLine(words, driver),
        allows.record && state.isBest && words.word('record'),
      ]
        .filter(Boolean)
        .join('. ')
        .replace(/([!！])\./g, '$1');
    } else if (status !== this.#status || eaten < this.#eaten) {
      this.#text = words.word(status);
      this.#scoreAt = -QUIET_MS;
    } else if (eaten > this.#eaten && game.elapsedMs >= this.#scoreAt + QUIET_MS) {
      this.#text = scoreLine(words, driver, people);
      this.#scoreAt = game.elapsedMs;
    }
    this.#status = status;
    this.#eaten = eaten;
    return this.#text;
  }
}
