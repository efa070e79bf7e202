import { isSameJson } from '../../values/sameness.js';

type Change<Value> = (value: Value) => Value;

/**
 * One piece of JSON under a `storage` prefix, in `localStorage`. A change that storage does not take
 * waits in memory, and is laid over whatever other tabs have stored since.
 */
export class StoredValue<Value> {
  readonly #key: string;
  readonly #clean: (stored: unknown) => Value;
  readonly #unsaved = new Map<string, readonly Change<Value>[]>();

  /** `key` ends with the format's version. `clean` keeps what is sound of anything at all. */
  constructor(key: string, clean: (stored: unknown) => Value) {
    this.#key = key;
    this.#clean = clean;
  }

  /** Reads afresh each time, since another tab may have written. */
  read(prefix: string): Value {
    const changes = this.#unsaved.get(prefix) ?? [];
    return changes.reduce((value, change) => change(value), this.#clean(this.#stored(prefix)));
  }

  /** Changes the value and saves it. `change` may be called again later, on another value. */
  update(prefix: string, change: Change<Value>): boolean {
    const before = this.read(prefix);
    const after = change(before);
    if (!isSameJson(after, before))
      this.#unsaved.set(prefix, [...(this.#unsaved.get(prefix) ?? []), change]);
    return this.save(prefix, after);
  }

  /** Stores the value, or another in its place. Returns false if storage is denied or full. */
  save(prefix: string, value: Value = this.read(prefix)): boolean {
    if (prefix === 'none') return true;
    try {
      localStorage.setItem(`${prefix}:${this.#key}`, JSON.stringify(value));
    } catch {
      return false;
    }
    this.#unsaved.delete(prefix);
    return true;
  }

  #stored(prefix: string): unknown {
    if (prefix === 'none') return undefined;
    try {
      return JSON.parse(localStorage.getItem(`${prefix}:${this.#key}`) ?? '');
    } catch {
      // Storage is denied, or holds nothing, or holds junk.
      return undefined;
    }
  }
}

/** The entries of a stored object that pass a test. */
export function soundEntries<Entry>(
  stored: unknown,
  isSound: (entry: unknown, name: string) => boolean,
): Record<string, Entry> {
  const entries = Object.entries(Object(stored) as Record<string, Entry>);
  return Object.fromEntries(entries.filter(([name, entry]) => isSound(entry, name)));
}
