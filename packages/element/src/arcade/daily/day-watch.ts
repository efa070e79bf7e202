import type { ReactiveElement } from 'lit';
import type { Settings } from '../../settings/presets.js';
import { msUntilTomorrow, today } from './calendar.js';
import { dailyVariant } from './challenge.js';

/** Brings the next daily challenge to an element that is left open past midnight. */
export class DayWatch {
  readonly #element: ReactiveElement;
  #last?: { asked: Settings; day: string; settings: Settings };
  #timer?: ReturnType<typeof setTimeout>;

  constructor(element: ReactiveElement) {
    this.#element = element;
    const view = () => element.ownerDocument.defaultView;
    let connection: AbortController | undefined;
    element.addController({
      hostConnected: () => {
        const { signal } = (connection = new AbortController());
        // A timer stands still while the device sleeps.
        for (const type of ['visibilitychange', 'focus'])
          view()?.addEventListener(type, this.#look, { signal });
        this.#look();
      },
      hostDisconnected: () => {
        connection?.abort();
        clearTimeout(this.#timer);
      },
    });
  }

  /** Gives the same object until the settings or the day change. */
  adjust(asked: Settings): Settings {
    const day = today();
    if (asked !== this.#last?.asked || day !== this.#last.day) {
      // The element replaces a waiting game when new settings describe another than the last did.
      const variant = { ...dailyVariant, describe: () => `${day} ${dailyVariant.describe()}` };
      const settings = asked.variant === dailyVariant ? { ...asked, variant } : asked;
      this.#last = { asked, day, settings };
      this.#setTimer();
    }
    return this.#last.settings;
  }

  readonly #look = () => {
    if (this.#last?.day !== today()) this.#element.requestUpdate();
    this.#setTimer();
  };

  #setTimer(): void {
    clearTimeout(this.#timer);
    if (this.#element.isConnected && this.#last?.asked.menu?.includes('daily'))
      this.#timer = setTimeout(this.#look, msUntilTomorrow());
  }
}
