import type { ReactiveController, ReactiveElement } from 'lit';
import type { Intents } from '../store/intents.js';
import type { Store } from '../store/store.js';

/** A window, with the classes that belong to its document. */
export type View = Window & typeof globalThis;

/** Watches one thing about the page while the element is in it, and tells the store. */
export abstract class Controller implements ReactiveController {
  #connection?: AbortController;

  constructor(
    protected readonly host: ReactiveElement,
    protected readonly store: Store,
    protected readonly intents: Intents,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    // The element may have been moved to another document than the one that defined it.
    const view = this.host.ownerDocument.defaultView;
    if (view) this.connect(view, (this.#connection = new view.AbortController()).signal);
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  /** Starts to watch, until `signal` aborts. */
  protected abstract connect(view: View, signal: AbortSignal): void;
}
