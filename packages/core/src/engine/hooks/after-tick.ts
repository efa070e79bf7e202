import { NO_EVENTS, type Engine, type ModeRun } from '../state/engine.js';
import { inHook } from './call.js';

/** Lets a mode answer the tick's events so far. */
export function afterTick(engine: Engine, run: ModeRun): void {
  if (!run.mode.afterTick) return;
  inHook(engine, run, 'afterTick', () =>
    run.mode.afterTick?.(run.context, engine.events?.slice() ?? NO_EVENTS),
  );
}
