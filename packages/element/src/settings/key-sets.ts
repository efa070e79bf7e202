/** One player's keys. Each is a `KeyboardEvent.code` such as `KeyI`, a `key`, or a list of them. */
export interface KeySet {
  /** Steers up. */
  readonly up?: string | readonly string[];
  /** Steers right. */
  readonly right?: string | readonly string[];
  /** Steers down. */
  readonly down?: string | readonly string[];
  /** Steers left. */
  readonly left?: string | readonly string[];
  /** Starts, pauses and resumes. */
  readonly pause?: string | readonly string[];
}

/** Codes name places on the keyboard, so they hold for any layout and with Caps Lock. */
const builtInKeys: KeySet[] = [
  { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft', pause: 'Space' },
  { up: 'KeyW', right: 'KeyD', down: 'KeyS', left: 'KeyA' },
  { up: 'KeyI', right: 'KeyL', down: 'KeyK', left: 'KeyJ' },
  { up: 'Numpad8', right: 'Numpad6', down: 'Numpad5', left: 'Numpad4' },
];

/** The sets of keys in use. A lone player has two, unless the page gives its own. */
export function keySets(keys: KeySet | readonly KeySet[] | undefined, people: number): KeySet[] {
  const given = [keys ?? [{}, {}]].flat();
  return builtInKeys
    .slice(0, Math.max(people, given.length))
    .map((set, player) => ({ ...set, ...given[player] }));
}

/** The keys of a set that are bound to an action. */
export const keysFor = (set: KeySet, action: keyof KeySet): string[] =>
  [set[action]].flat().filter((key) => typeof key === 'string');
