import { directions } from '@snake/core';
import type { Connection } from '../page/connection.js';
import { controlsOf } from '../phase/controls.js';
import { keySets, keysFor, type KeySet } from '../settings/key-sets.js';
import { takeKeys } from './focus.js';

/** The keys with which the browser works the game's own buttons and its slider. */
const nativeKeys: Partial<Record<string, RegExp>> = {
  button: /^( |Enter)$/,
  input: /^(Arrow|Page|Home|End)/,
};

/** The action that a key is bound to, and the number of its set. */
function lookUp(sets: KeySet[], key: string): [keyof KeySet, number] | undefined {
  for (const [index, set] of sets.entries()) {
    for (const action of [...directions, 'pause'] as const) {
      if (keysFor(set, action).includes(key)) return [action, index];
    }
  }
  return undefined;
}

/** The part of the game that a key is meant for, if any. */
function targetOf(event: KeyboardEvent, { host }: Connection): Element | null | undefined {
  const first = event.composedPath()[0] as Element;
  if (first === host.ownerDocument.body) return host;
  // From the window, a closed shadow root around the game hides the event's true target.
  return first.localName && host.renderRoot.contains(first)
    ? first
    : host.shadowRoot?.activeElement;
}

function actionFor(
  { code, key, repeat }: KeyboardEvent,
  { store, intents }: Connection,
): (() => void) | false {
  const { settings, driver } = store.state;
  const { steeringKeys, pauseKey, enterKey } = controlsOf(store.state);
  const sets = keySets(settings.keys, driver.seats.length);
  const [action, seat] = lookUp(sets, code) ?? lookUp(sets, key) ?? [];
  // Whether Escape is the game's depends on whether it has closed anything.
  if (!action && key === 'Escape')
    return !repeat && intents.navigate('back', 'keys') && (() => undefined);
  if (action === 'pause') return pauseKey && (() => intents.toggle('control'));
  if (!action) return key === 'Enter' && enterKey && (() => intents.play('control'));
  const move = () => {
    if (!intents.navigate(action, 'keys')) intents.steer(action, seat);
  };
  return steeringKeys && move;
}

/** Turns keys into intents. A key that the game uses goes no further, down or up. */
export function watchKeys(connection: Connection): void {
  const { host, view, store, listen } = connection;
  const taken = new Set<string>();
  const onDown = (event: KeyboardEvent) => {
    const wasTaken = taken.delete(event.code);
    if (event.ctrlKey || event.altKey || event.metaKey || event.key === 'Tab') return;
    if (store.state.hasFocus) connection.announce('keyDown');
    const target = controlsOf(store.state).hasKeys && targetOf(event, connection);
    if (!target) return;
    const isNative = nativeKeys[target.localName]?.test(event.key);
    const act = !isNative && actionFor(event, connection);
    // A key that is held down stays the game's.
    if (!isNative && !act && !(event.repeat && wasTaken)) return;

    event.stopPropagation();
    taken.add(event.code);
    if (isNative) return;
    event.preventDefault();
    if (!store.state.hasFocus) takeKeys(host);
    if (act && !event.repeat) act();
  };
  // The window hears of a key before the page's own listeners can.
  listen(view, 'keydown', onDown, true);
  listen(
    view,
    'keyup',
    (event: KeyboardEvent) => taken.delete(event.code) && event.stopPropagation(),
    true,
  );
}
