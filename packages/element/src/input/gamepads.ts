import type { Direction } from '@snake/core';
import type { Session } from '../play/session.js';
import { directionOf } from './direction.js';
import type { Gestures } from './gestures.js';

/** How far a stick must lean to steer, and how far it must come back to be let go. */
const PUSHED = 0.55;
const RELEASED = 0.4;
/** How much more it must lean along a new axis than along the other, to change direction. */
const MARGIN = 0.25;

type Held = Direction | 'toggle' | undefined;

/** What a pad with the standard mapping asks for, given what it asked for a frame ago. */
function read({ axes, buttons }: Gamepad, before: Held): Held {
  const pressed = (index: number) => Number(buttons[index]?.pressed ?? 0);
  if (pressed(0) + pressed(9)) return 'toggle';
  const x = pressed(15) - pressed(14) || (axes[0] ?? 0);
  const y = pressed(13) - pressed(12) || (axes[1] ?? 0);
  const lean = Math.hypot(x, y);
  const kept = lean < RELEASED || before === 'toggle' ? undefined : before;
  const isUnclear = lean < PUSHED || (kept && Math.abs(Math.abs(x) - Math.abs(y)) < MARGIN);
  return isUnclear ? kept : directionOf(x, y);
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => !!pad);
  } catch {
    // An insecure page or a frame's policy withholds them.
    return [];
  }
}

/** Polls gamepads while one is connected and the element has focus, until `signal` aborts. */
export function watchGamepads(
  host: HTMLElement,
  session: Session,
  gestures: Gestures,
  signal: AbortSignal,
): void {
  const held: Held[] = [];
  let frame = 0;
  const poll = () => {
    cancelAnimationFrame(frame);
    if (signal.aborted || !host.matches(':focus-within') || !document.hasFocus()) return;
    const pads = connectedPads();
    if (pads.length) frame = requestAnimationFrame(poll);
    pads.forEach((pad, order) => {
      const before = held[pad.index];
      const now = (held[pad.index] = read(pad, before));
      if (!now || now === before) return;
      if (now === 'toggle') gestures.toggle();
      else gestures.steer(now, order % session.people);
    });
  };
  host.addEventListener('focusin', poll, { signal });
  window.addEventListener('gamepadconnected', poll, { signal });
}
