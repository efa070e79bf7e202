import type { Session } from '../play/session.js';
import type { Language } from './language.js';
import { outcome, scoreLine } from './readings.js';

/** The least game time between two spoken scores. */
const QUIET_MS = 3000;

/** Chooses the live region's text: each change of status, and the score now and then. */
export class Announcer {
  #text = '';
  #status = '';
  #eaten = 0;
  #scoreAt = 0;

  text(language: Language, session: Session): string {
    const { status, game, isRecord, isWatched, people } = session;
    const eaten = game.snakes.slice(0, people).reduce((sum, snake) => sum + snake.eaten, 0);
    if (isWatched || status === 'ready') this.#text = '';
    else if (game.result) {
      this.#text = [
        ...outcome(language, session),
        scoreLine(language, session),
        isRecord && language.word('record'),
      ]
        .filter(Boolean)
        .join('. ')
        .replace(/([!！])\./g, '$1');
    } else if (status !== this.#status || eaten < this.#eaten) {
      this.#text = language.word(status);
      this.#scoreAt = -QUIET_MS;
    } else if (eaten > this.#eaten && game.elapsedMs >= this.#scoreAt + QUIET_MS) {
      this.#text = scoreLine(language, session);
      this.#scoreAt = game.elapsedMs;
    }
    this.#status = status;
    this.#eaten = eaten;
    return this.#text;
  }
}
