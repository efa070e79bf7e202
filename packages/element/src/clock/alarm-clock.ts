import { isOutOfSight } from '../phase/situation.js';
import { resetTime } from '../phase/time.js';
import type { Change } from '../store/change.js';
import { reset, seek } from '../store/commands.js';
import type { State } from '../store/state.js';
import type { Store } from '../store/store.js';

/** What is due next, and when, by `performance.now()`. */
type Alarm = readonly [time: number, action: (change: Change) => void];

const endWait = ({ happen }: Change) => happen('waitOver');

function alarmOf(state: State): Alarm | undefined {
  const { phase, driver } = state;
  if (isOutOfSight(state)) return undefined;
  // A long seek goes on a slice at a time.
  if (driver.kind === 'replay' && driver.seekingTo !== undefined)
    return [0, (change) => seek(change, driver.seekingTo ?? 0)];
  const resetAt = resetTime(state);
  if ('until' in phase && phase.until < (resetAt ?? Infinity)) return [phase.until, endWait];
  return resetAt === undefined ? undefined : [resetAt, reset];
}

/** Keeps the one timer that the state asks for. Call what this returns after each change of state. */
export function createAlarmClock(store: Store): () => void {
  let setFor: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    const [time, action] = alarmOf(store.state) ?? [];
    if (time === setFor) return;
    setFor = time;
    clearTimeout(timer);
    if (time === undefined || !action) return;
    const ring = () => {
      setFor = undefined;
      store.command(action);
    };
    timer = setTimeout(ring, Math.ceil(time - performance.now()));
  };
}
