import type { GameEvent } from '../../index.js';

/** Whether a snake has lost a life and come back, among a tick's events. */
export const hasRespawned = (events: readonly GameEvent[], player: number): boolean =>
  events.some((event) => event.type === 'respawn' && event.player === player);
