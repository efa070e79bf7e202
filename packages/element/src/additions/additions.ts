// Modes, languages and the arcade are added by other scripts, which load before or after this one.
// Each such script has its own copy of this file, so what they share is kept on the global object.

interface Shared {
  readonly added: Record<string, unknown>;
  readonly watchers: Set<() => void>;
  count: number;
}

const globals = globalThis as Record<symbol, Shared | undefined>;
const shared = () =>
  (globals[Symbol.for('snake-game additions 1')] ??= { added: {}, watchers: new Set(), count: 0 });

/** One kind of addition, which all games on the page share. */
export class Addition<Value> {
  constructor(readonly name: string) {}

  get value(): Value | undefined {
    return shared().added[this.name] as Value | undefined;
  }

  set(value: Value): void {
    const all = shared();
    all.added[this.name] = value;
    all.count++;
    for (const watcher of all.watchers) watcher();
  }
}

/** Changes at each addition. */
export const additionCount = (): number => shared().count;

/** Calls back at each addition, until `signal` aborts. */
export function watchAdditions(onChange: () => void, signal: AbortSignal): void {
  const { watchers } = shared();
  watchers.add(onChange);
  signal.addEventListener('abort', () => watchers.delete(onChange));
}
