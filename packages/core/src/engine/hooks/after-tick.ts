import { NO_EVENTS } from '../state/events.js';
import type { ModeRun, World } from '../state/world.js';
import { inHook } from './call.js';

/** Lets a mode answer the tick's events so far. */
export function afterTick(world: World, run: ModeRun): void {
  if (!run.mode.afterTick) return;
  inHook(world, run, 'afterTick', () =>
    run.mode.afterTick?.(run.context, world.events?.slice() ?? NO_EVENTS),
  );
}
