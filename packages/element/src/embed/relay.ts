import type { SnakeEventMap } from '../events/event-map.js';

const types = Object.keys({
  'snake-before-start': 0,
  'snake-start': 0,
  'snake-pause': 0,
  'snake-resume': 0,
  'snake-turn': 0,
  'snake-tick': 0,
  'snake-eat': 0,
  'snake-level': 0,
  'snake-mode': 0,
  'snake-end': 0,
  'snake-mute': 0,
  'snake-error': 0,
} satisfies Record<keyof SnakeEventMap, 0>) as (keyof SnakeEventMap)[];

/** Posts each of a game's events to a window, whatever its origin: any site may hold the frame. */
export function relayEvents(game: HTMLElement, target: Window): void {
  for (const type of types)
    game.addEventListener(type, ({ detail }) => target.postMessage({ type, detail }, '*'));
}
