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

/** Gives the frame's `keydown` listener. */
export const keyboard =
  (host: SnakeProperties, session: Session, gestures: Gestures) =>
  (event: KeyboardEvent): void => {
    const { code, key, target, currentTarget } = event;
    const isOnBoard = target === currentTarget;
    const isOnButton = (target as Element).matches('button') && !host.contains(target as Element);
    if (event.ctrlKey || event.altKey || event.metaKey || key === 'Tab') return;

    keySets(host, session.people).some((set, index) => {
      const action = [...directions, 'pause' as const].find((name) =>
        [set[name]].flat().some((each) => each === code || each === key),
      );
      // Fields and the seek bar keep all their keys, and a button keeps Space.
      if (
        !action ||
        (action === 'pause' ? !isOnBoard : !!session.replay || !(isOnBoard || isOnButton))
      ) {
        return false;
      }
      event.preventDefault();
      if (event.repeat) return true;
      if (action === 'pause') gestures.toggle();
      else gestures.steer(action, index % session.people);
      return true;
    });
  };
