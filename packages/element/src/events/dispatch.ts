import type { Notice } from './event-map.js';

/** Dispatches one of the element's events. Returns false if a listener cancelled it. */
export function dispatch(host: EventTarget, { type, detail }: Notice): boolean {
  const cancelable = type === 'snake-before-start' || type === 'snake-turn';
  return host.dispatchEvent(
    new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable }),
  );
}

/** Tells the page's author about a mistake in an attribute, a bot or a mode. */
export type Report = (attribute: string, value: unknown, text: string) => void;

/** Writes a mistake to the console, and gives the `snake-error` that goes with it. */
export function warn(...[attribute, value, text]: Parameters<Report>): Notice {
  const message = `<snake-game> ${text}`;
  console.warn(message);
  return { type: 'snake-error', detail: { message, attribute, value } };
}
