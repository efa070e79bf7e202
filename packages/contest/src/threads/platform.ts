import type { Request, Response } from '../types/messages.js';

export interface Thread {
  send(request: Request): void;
  stop(): void;
}

export interface Listener {
  onResponse(response: Response): void;
  onError(error: Error): void;
}

/** What Node and browsers do differently. */
export interface Platform {
  cores(): number;
  /** Runs a script in a new thread, where `port` leads back to the listener. */
  startThread(script: string, listener: Listener): Thread;
}
