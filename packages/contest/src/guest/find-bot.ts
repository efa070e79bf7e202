import type { Dialect, Handler } from '../types/messages.js';

type Handlers = Partial<Record<Handler, (...values: unknown[]) => unknown>>;

export interface FoundBot {
  readonly dialect: Dialect;
  readonly handlers: Handlers;
}

/** The first of these exports, or of their defaults, that is a function or has a `move`. */
export function findBot(exported: readonly unknown[]): FoundBot | undefined {
  const withDefault = (value: unknown) => [(value as { default?: unknown } | null)?.default, value];
  for (const candidate of exported.flatMap(withDefault)) {
    if (typeof candidate === 'function') {
      return { dialect: 'snake', handlers: { move: candidate as Handlers['move'] } };
    }
    const handlers = candidate as Handlers | null | undefined;
    if (typeof handlers?.move === 'function') return { dialect: 'battlesnake', handlers };
  }
  return undefined;
}
