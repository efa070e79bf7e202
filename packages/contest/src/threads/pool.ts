import { platform } from '#threads';
import type { SandboxCalls } from '../types/messages.js';
import type { Thread } from './platform.js';

/** More would only wait for the referee, which has one thread. */
const MAX_THREADS = 8;

/** A sandbox in another thread, lent for one game. */
export interface RemoteSandbox {
  call<Name extends keyof SandboxCalls>(
    name: Name,
    ...argument: Parameters<SandboxCalls[Name]>
  ): Promise<ReturnType<SandboxCalls[Name]>>;
  giveBack(): void;
}

/** Sandboxes, spread over a thread for each core. Both are started only when they are needed. */
export class SandboxPool {
  readonly size = Math.min(platform.cores(), MAX_THREADS);
  readonly #threads: Thread[] = [];
  readonly #lent = new Set<number>();
  readonly #waiting = new Map<number, (result: never) => void>();
  readonly #onError: (error: Error) => void;
  #isStopped = false;

  /** If a thread fails, no call is answered again. */
  constructor(onError: (error: Error) => void) {
    this.#onError = onError;
  }

  async borrow(): Promise<RemoteSandbox> {
    // A megabyte, which a page need not load until a code bot plays.
    const { default: script } = await import('#embedded/sandbox');
    if (this.#isStopped) throw new Error('The league has stopped');
    let id = 0;
    while (this.#lent.has(id)) id++;
    this.#lent.add(id);
    const thread = (this.#threads[id % this.size] ??= platform.startThread(script, {
      onResponse: ([sandbox, result]) => this.#waiting.get(sandbox)?.(result as never),
      onError: this.#onError,
    }));
    return {
      call: (name, ...[argument]) =>
        new Promise((resolve) => {
          this.#waiting.set(id, resolve);
          thread.send([id, name, argument]);
        }),
      giveBack: () => void this.#lent.delete(id),
    };
  }

  stop(): void {
    this.#isStopped = true;
    for (const thread of this.#threads) thread.stop();
  }
}
