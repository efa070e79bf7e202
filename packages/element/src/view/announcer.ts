import { isSteered } from '../drivers/driver.js';
import { standingOf } from '../phase/phase.js';
import type { Story } from './context.js';
import { isRecord, lossLines, outcome } from './outcome.js';
import { format, lastSeconds, scoreLine } from './readings.js';

/** The least game time between two spoken scores. */
const QUIET_MS = 3000;

/** Chooses the live region's text: each change of status, a lost life, the last seconds, and the score now and then. */
export class Announcer {
  #text = '';
  #status = '';
  #eaten = 0;
  #scoreAt = 0;
  #isTimeShort = false;

  text(story: Story): string {
    const { phase, driver, words } = story;
    const { game, people } = driver;
    const status = standingOf(phase);
    const eaten = people.reduce((sum, player) => sum + (game.snakes[player]?.eaten ?? 0), 0);
    const isTimeShort = !!lastSeconds(game);
    if (!isSteered(driver) || status === 'ready') this.#text = '';
    else if (status === 'ended') {
      this.#text = [...outcome(story), scoreLine(story), isRecord(story) && words.word('record')]
        .filter(Boolean)
        .join('. ')
        .replace(/([!！])\./g, '$1');
    } else if (phase.name === 'gettingReady' && phase.loss) {
      this.#text = lossLines(story, phase.loss).join('. ');
    } else if (status !== this.#status || eaten < this.#eaten) {
      this.#text = words.word(status);
      this.#scoreAt = -QUIET_MS;
    } else if (isTimeShort && !this.#isTimeShort) {
      this.#text = `${words.word('time')} ${format(story, 'time')}`;
      this.#scoreAt = game.elapsedMs;
    } else if (eaten > this.#eaten && game.elapsedMs >= this.#scoreAt + QUIET_MS) {
      this.#text = scoreLine(story, people);
      this.#scoreAt = game.elapsedMs;
    }
    this.#status = status;
    this.#eaten = eaten;
    this.#isTimeShort = isTimeShort;
    return this.#text;
  }
}
