import { useSyncExternalStore } from 'react';

/** A text that outlasts a reload, and that the page's tabs share. */
export function storedText(key: string) {
  const listeners = new Set<() => void>();
  /** Holds the text where storage is denied or full. */
  let unstored: string | undefined;

  function read(): string {
    try {
      return unstored ?? localStorage.getItem(key) ?? '';
    } catch {
      return '';
    }
  }

  function write(text: string): void {
    try {
      localStorage.setItem(key, text);
      unstored = undefined;
    } catch {
      unstored = text;
    }
    for (const listener of listeners) listener();
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    addEventListener('storage', listener);
    return () => {
      listeners.delete(listener);
      removeEventListener('storage', listener);
    };
  }

  return { read, write, useText: () => useSyncExternalStore(subscribe, read) };
}
