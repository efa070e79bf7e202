import type { Notice } from './event-map.js';

/** How many listeners in a row may each cause the next event, before that counts as a loop. */
const LONGEST_CHAIN = 100;

interface Entry {
  readonly notice: Notice;
  /** How many events in a row have led to it. */
  readonly chain: number;
  readonly onAnswer?: (isAllowed: boolean) => void;
}

const isOfStatus = ({ notice }: Entry) => /^snake-(start|pause|resume|end)/.test(notice.type);

/** The one way out for an element's DOM events. Listeners hear them in the order in which they were posted. */
export class EventQueue {
  readonly #dispatch: (notice: Notice) => boolean;
  readonly #waiting: Entry[] = [];
  #listenersRunning = 0;
  #chain = 0;

  constructor(dispatch: (notice: Notice) => boolean) {
    this.#dispatch = dispatch;
  }

  /** Whether a listener is hearing an event. */
  get isDelivering(): boolean {
    return this.#listenersRunning > 0;
  }

  /** `onAnswer` is called once all listeners have heard it, with false if one has cancelled it. */
  post(notice: Notice, onAnswer?: Entry['onAnswer']): void {
    this.#waiting.push({ notice, onAnswer, chain: this.#chain + 1 });
  }

  deliverAll(): void {
    while (this.#waiting.length) this.#deliverNext();
    this.#chain = 0;
  }

  /** Call before the status may change, so that an event which tells of it arrives while it is true. */
  deliverStatus(): void {
    if (this.#chain > LONGEST_CHAIN)
      throw new Error('<snake-game> has listeners that call each other for ever');
    while (this.#waiting.some(isOfStatus)) this.#deliverNext();
  }

  #deliverNext(): void {
    const { notice, chain, onAnswer } = this.#waiting.shift() as Entry;
    let isAllowed;
    this.#chain = chain;
    this.#listenersRunning++;
    try {
      isAllowed = this.#dispatch(notice);
    } finally {
      this.#listenersRunning--;
    }
    onAnswer?.(isAllowed);
  }
}
