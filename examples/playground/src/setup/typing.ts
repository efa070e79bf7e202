// Typed text waits here, because taking it may add a message and move the page under a press.
import type { Setup } from './attributes.js';
import { store } from './store.js';

const PAUSE_MS = 600;

/** Text that is not in the store yet. Unless it `isReady`, it waits for Enter or its field's end. */
let waiting: { readonly change: Setup; readonly isReady: boolean } | undefined;
let isPressed = false;
let timer = 0;

/** What has been typed, and is not in the store yet. */
export const typing = (): Setup | undefined => waiting?.change;

/** Puts any waiting text in the store now. */
export function takeTyping(options?: { keepGame: boolean }): void {
  clearTimeout(timer);
  const change = waiting?.change;
  waiting = undefined;
  if (change) store.set(change, options);
}

function takeAfterPause(): void {
  clearTimeout(timer);
  if (waiting?.isReady && !isPressed) timer = setTimeout(takeTyping, PAUSE_MS);
}

/** Takes a field's `input` after a pause, and its `change` as soon as nothing is being pressed. */
export function typed({ type }: Event, change: Setup, { waitForEnd = false } = {}): void {
  const isFinished = type === 'change';
  waiting = { change, isReady: isFinished || !waitForEnd };
  if (isFinished && !isPressed) takeTyping();
  else takeAfterPause();
}

export function followPresses(): void {
  // A tap's mouse events come after its pointer events, and it is they that end the typing.
  const presses = { pointerdown: true, pointerup: false, pointercancel: false, mousedown: true };
  for (const [type, isDown] of Object.entries(presses)) {
    const onPress = () => {
      isPressed = isDown;
      takeAfterPause();
    };
    addEventListener(type, onPress, { capture: true });
  }
  // By now the browser knows what was clicked, and that button has yet to act.
  const onRelease = () => {
    isPressed = false;
    if (waiting?.isReady) takeTyping();
  };
  for (const type of ['mouseup', 'contextmenu'])
    addEventListener(type, onRelease, { capture: true });
}
