/** One piece of JSON under a `storage` prefix: in `localStorage` where that works, and else in memory. */
export class Shelf<Value> {
  readonly #key: string;
  readonly #clean: (stored: unknown) => Value;
  readonly #unsaved = new Map<string, Value>();

  /** `key` ends with the format's version. `clean` keeps what is sound of anything at all. */
  constructor(key: string, clean: (stored: unknown) => Value) {
    this.#key = key;
    this.#clean = clean;
  }

  /** Reads afresh each time, since another tab may have written. */
  read(prefix: string): Value {
    return this.#unsaved.get(prefix) ?? this.#clean(this.#stored(prefix));
  }

  /** Returns false if storage is denied or full. The value then lasts as long as the element. */
  write(prefix: string, value: Value): boolean {
    this.#unsaved.set(prefix, value);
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
