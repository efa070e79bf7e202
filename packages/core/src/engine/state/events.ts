import type { GameEvent } from '../../types/events.js';
import type { World } from './world.js';

export const NO_EVENTS: readonly GameEvent[] = Object.freeze([]);

export function emit(world: World, event: GameEvent): void {
  (world.events ??= []).push(event);
}

/** Hands over the events so far, and starts afresh. */
export function takeEvents(world: World): readonly GameEvent[] {
  const { events = NO_EVENTS } = world;
  world.events = undefined;
  return events;
}

/** Steering and judging come before the move, while `world.tick` is still that of the last tick. */
export const tickInPlay = ({ tick, hook }: World): number =>
  hook === 'steer' || hook === 'judge' ? tick + 1 : tick;
