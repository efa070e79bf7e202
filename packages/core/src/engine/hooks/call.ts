import { messageOf } from '../../check/checks.js';
import { refuse, SnakeError } from '../../check/error.js';
import { PER_CALL } from '../../meter/prices.js';
import { tickInPlay } from '../state/events.js';
import type { Hook, ModeMemory, ModeRun, World } from '../state/world.js';
import { keepState } from './json.js';

/** A hook that does more than this, as on a forged state, is stopped: a third of a second or more. */
const MAX_WORK = 3e7;
const MAX_WORK_PER_CELL = 300;

export const memoryOf = ({ memories }: World, { index }: ModeRun): ModeMemory =>
  memories[index] as ModeMemory;

export function remember(world: World, run: ModeRun, change: Partial<ModeMemory>): void {
  world.memories = world.memories.with(run.index, { ...memoryOf(world, run), ...change });
}

/** Turns what a hook has thrown into an error that names the mode and the tick. */
function blame(world: World, { mode }: ModeRun, hook: Hook, cause: unknown): SnakeError {
  if (cause instanceof SnakeError && cause.code === 'mode') return cause;
  const problem = typeof cause === 'string' ? cause : messageOf(cause);
  const message = `The mode "${mode.name}" failed in ${hook} on tick ${tickInPlay(world)}: ${problem}`;
  return new SnakeError('mode', 'modes', message, { cause });
}

/**
 * The one way into a mode: `call` calls the hook, and checks its answer. A hook that only reads may be
 * called inside another. Each starts from a copy of the state that the last one left, so a restored
 * game sees just the same.
 */
export function inHook<T>(world: World, run: ModeRun, hook: Hook, call: () => T): T {
  const { hook: outerHook, active: outerRun } = world;
  const { meter, cells } = world;
  const { limit } = meter;
  world.hook = hook;
  world.active = run;
  meter.limit = Math.min(limit, meter.work + MAX_WORK + cells.length * MAX_WORK_PER_CELL);
  try {
    const answer = call();
    // Afterwards, so that a hook which has caught the meter's error is stopped all the same.
    meter.spend(PER_CALL);
    if (run.draft && !outerHook) remember(world, run, keepState(meter, run.draft.state));
    return answer;
  } catch (cause) {
    // To pass the caller's limit is no fault of the mode's.
    throw meter.work > limit ? cause : blame(world, run, hook, cause);
  } finally {
    meter.limit = limit;
    world.hook = outerHook;
    world.active = outerRun;
    if (!outerHook) {
      run.draft = undefined;
      run.hasGuessed = false;
    }
  }
}

/** A hook sees a tick half played, which must never be copied, saved or played on. */
export function refuseInHook({ hook }: World, call: string): void {
  if (hook) refuse(call, 'cannot be called from a mode');
}
