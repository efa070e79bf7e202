import type { Notice } from './event-map.js';

/** Dispatches one of the element's events. Returns false if a listener cancelled it. */
export function dispatch(host: EventTarget, { type, detail }: Notice): boolean {
  const cancelable = type === 'snake-before-start' || type === 'snake-turn';
  return host.dispatchEvent(
    new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable }),
  );
}

/** Tells the page's author about a mistake, in the console and as `snake-error`. */
export function report(host: EventTarget, attribute: string, value: unknown, text: string): void {
  const message = `<snake-game> ${text}`;
  console.warn(message);
  // Mistakes are found in the middle of a change, which a listener must not re-enter.
  queueMicrotask(() =>
    dispatch(host, { type: 'snake-error', detail: { message, attribute, value } }),
  );
}
