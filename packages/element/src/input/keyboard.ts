import { directions } from '@snake/core';
import type { Session } from '../play/session.js';
import type { SnakeProperties } from '../settings/properties.js';
import type { Gestures } from './gestures.js';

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
export function keySets({ keys }: SnakeProperties, people: number): KeySet[] {
  const given = [keys ?? [{}, {}]].flat();
  return builtInKeys
    .slice(0, Math.max(people, given.length))
    .map((set, player) => ({ ...set, ...given[player] }));
}

/** The action that a key is bound to, and the number of its set. */
function lookUp(sets: KeySet[], key: string): [keyof KeySet, number] | undefined {
  for (const [index, set] of sets.entries()) {
    for (const action of [...directions, 'pause'] as const) {
      if ([set[action]].flat().includes(key)) return [action, index];
    }
  }
  return undefined;
}

/** Gives the frame's `keydown` listener. */
export const keyboard =
  (host: SnakeProperties, session: Session, gestures: Gestures) =>
  (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.altKey || event.metaKey || event.key === 'Tab') return;
    const sets = keySets(host, session.people);
    const [action, index = 0] = lookUp(sets, event.code) ?? lookUp(sets, event.key) ?? [];
    const target = event.target as Element;
    const isOnBoard = target === event.currentTarget;
    // The page's slotted fields keep all their keys, and the game's own buttons keep Space and Enter.
    const isForGame =
      action && action !== 'pause'
        ? !session.replay && !host.contains(target)
        : isOnBoard && (!!action || event.key === 'Enter');
    if (!isForGame) return;

    event.preventDefault();
    if (event.repeat) return;
    if (!action) gestures.confirm();
    else if (action === 'pause') gestures.toggle();
    else gestures.steer(action, index % session.people);
  };
