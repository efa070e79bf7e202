import { directions } from '@snake/core';
import type { Connection, View } from '../page/connection.js';
import { controlsOf } from '../phase/controls.js';
import type { Move } from '../store/intents.js';
import { directionOf } from './direction.js';

/** How far a stick must lean to steer, and how far it must come back to be let go. */
const PUSHED = 0.55;
const RELEASED = 0.4;
/** How much more it must lean along a new axis than along the other, to change direction. */
const MARGIN = 0.25;

/** `press` is the button under the thumb, `back` the one to its right, and `start` the one in the middle. */
type Held = Move | 'start' | undefined;

/** What a pad with the standard mapping asks for, given what it asked for a frame ago. */
function read({ axes, buttons }: Gamepad, before: Held): Held {
  const pressed = (index: number) => Number(buttons[index]?.pressed ?? 0);
  if (pressed(0)) return 'press';
  if (pressed(1)) return 'back';
  if (pressed(9)) return 'start';
  const x = pressed(15) - pressed(14) || (axes[0] ?? 0);
  const y = pressed(13) - pressed(12) || (axes[1] ?? 0);
  const lean = Math.hypot(x, y);
  const kept = lean < RELEASED ? undefined : directions.find((each) => each === before);
  const isUnclear = lean < PUSHED || (kept && Math.abs(Math.abs(x) - Math.abs(y)) < MARGIN);
  return isUnclear ? kept : directionOf(x, y);
}

function connectedPads({ navigator }: View): Gamepad[] {
  try {
    // With no mapping, an axis may be a pedal or a trigger that rests at one end.
    return navigator.getGamepads().flatMap((pad) => (pad && pad.mapping !== '' ? pad : []));
  } catch {
    // An insecure page or a frame's policy withholds them.
    return [];
  }
}

/** Turns gamepads into intents. It polls only while one is connected and the game has the keys. */
export function watchGamepads({ view, signal, store, intents, listen, hear }: Connection): void {
  const held: Held[] = [];
  let frame = 0;
  const padsToPoll = () =>
    !signal.aborted && controlsOf(store.state).hasKeys ? connectedPads(view) : [];
  const poll = () => {
    const pads = padsToPoll();
    frame = pads.length && view.requestAnimationFrame(poll);
    pads.forEach((pad, seat) => {
      const before = held[pad.index];
      const now = (held[pad.index] = read(pad, before));
      if (!now || now === before) return;
      if (now !== 'start' && intents.navigate(now, 'gamepad')) return;
      if (now === 'press' || now === 'start') intents.toggle('control');
      else if (now !== 'back') intents.steer(now, seat);
    });
  };
  const wake = () => {
    if (padsToPoll().length) frame ||= view.requestAnimationFrame(poll);
  };
  listen(view, 'gamepadconnected', wake);
  hear('rendered', wake);
}
