import { messageOf } from '../../check/checks.js';
import { refuse, SnakeError } from '../../check/error.js';
import { copyJson } from '../../check/json.js';
import { tickInPlay, type Engine, type Hook, type ModeRun } from '../state/engine.js';
import type { ModeMemory, World } from '../state/world.js';

export const memoryOf = ({ memories }: World, { index }: ModeRun): ModeMemory =>
  memories[index] as ModeMemory;

export function remember(world: World, run: ModeRun, change: Partial<ModeMemory>): void {
  world.memories = world.memories.with(run.index, { ...memoryOf(world, run), ...change });
}

/** Turns what a hook has thrown into an error that names the mode and the tick. */
function blame(engine: Engine, { mode }: ModeRun, hook: Hook, cause: unknown): SnakeError {
  if (cause instanceof SnakeError && cause.code === 'mode') return cause;
  const problem = typeof cause === 'string' ? cause : messageOf(cause);
  const message = `The mode "${mode.name}" failed in ${hook} on tick ${tickInPlay(engine)}: ${problem}`;
  return new SnakeError('mode', 'modes', message, { cause });
}

/**
 * The one way into a mode: `call` calls the hook, and checks its answer. A hook that only reads may be
 * called inside another. Each starts from a copy of the state that the last one left, so a restored
 * game sees just the same.
 */
export function inHook<T>(engine: Engine, run: ModeRun, hook: Hook, call: () => T): T {
  const { hook: outerHook, active: outerRun } = engine;
  engine.hook = hook;
  engine.active = run;
  try {
    const answer = call();
    if (run.draft && !outerHook) {
      const { state } = run.draft;
      remember(engine.world, run, {
        state: state === undefined ? state : copyJson(state, 'state', true),
      });
    }
    return answer;
  } catch (cause) {
    throw blame(engine, run, hook, cause);
  } finally {
    engine.hook = outerHook;
    engine.active = outerRun;
    if (!outerHook) {
      run.draft = undefined;
      run.hasGuessed = false;
    }
  }
}

/** A hook sees a tick half played, which must never be copied, saved or played on. */
export function refuseInHook({ hook }: Engine, call: string): void {
  if (hook) refuse(call, 'cannot be called from a mode');
}
