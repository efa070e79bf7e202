import type { ReactiveElement } from 'lit';
import type { Notice } from '../events/event-map.js';
import type { Intents } from '../store/intents.js';
import type { Store } from '../store/store.js';

/** A window, with the classes that belong to its document. */
export type View = Window & typeof globalThis;

/** What the element tells those who watch the page for it. */
interface News {
  rendering: () => void;
  rendered: () => void;
  /** The store has run an action. */
  changed: () => void;
  /** The store has new settings. */
  configured: () => void;
  /** The player has turned to the game, to start or resume it. */
  approached: () => void;
  /** A key is about to be judged, with the focus in the game. */
  keyDown: () => void;
  /** An event is about to be dispatched. */
  telling: (notice: Notice) => void;
}

/** One stay of the element in a page. All that is set up through it ends when the element leaves. */
export class Connection {
  readonly signal: AbortSignal;
  readonly #controller: AbortController;
  readonly #hearers: [keyof News, (notice: Notice) => void][] = [];

  constructor(
    readonly host: ReactiveElement,
    /** The element may have been moved to another document than the one that defined it. */
    readonly view: View,
    readonly store: Store,
    readonly intents: Intents,
  ) {
    this.signal = (this.#controller = new view.AbortController()).signal;
  }

  /** Listens to some types of event, with spaces between them. */
  readonly listen = (
    target: EventTarget,
    types: string,
    listener: (event: never) => unknown,
    capture = false,
  ): void => {
    for (const type of types.split(' '))
      target.addEventListener(type, listener as EventListener, { signal: this.signal, capture });
  };

  readonly hear = <Name extends keyof News>(name: Name, hearer: News[Name]): void => {
    this.#hearers.push([name, hearer]);
  };

  readonly onClose = (callback: () => void): void => {
    this.signal.addEventListener('abort', callback);
  };

  /** Disconnects an observer when the element leaves. */
  readonly keep = <Observer extends { disconnect(): void }>(observer: Observer): Observer => {
    this.onClose(() => observer.disconnect());
    return observer;
  };

  /** A part of the shadow tree that every render has. */
  readonly find = (selector: string): HTMLElement =>
    this.host.renderRoot.querySelector(selector) as HTMLElement;

  announce<Name extends keyof News>(name: Name, ...[notice]: Parameters<News[Name]>): void {
    for (const [wanted, hearer] of this.#hearers) if (wanted === name) hearer(notice as Notice);
  }

  close(): void {
    this.#controller.abort();
  }
}
