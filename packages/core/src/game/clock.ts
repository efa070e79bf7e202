import { number } from '../check/checks.js';
import { NO_EVENTS } from '../engine/state/events.js';
import type { GameEvent } from '../types/events.js';
import type { AdvanceOptions } from '../types/game.js';

/** Absorbs rounding, so that sixty frames of 1000 / 60 ms make a whole second. */
const SLACK_MS = 1e-6;

const checkMs = number(-1e15, 1e15);
const checkCap = number(1, Infinity);

/** Where a game is between two ticks. As fractions, they survive a change of speed with no burst. */
export type Clock = [passed: number, held: number];

/** What a clock drives. */
interface Ticker {
  /** The length of the next tick, or 0 while time stands still. */
  tickMs(): number;
  /** Called when a tick is due. Plays it, or returns `undefined` if it must wait. */
  step(): readonly GameEvent[] | undefined;
  /** Called after a tick, once the clock has started on the next. */
  afterTick?(events: readonly GameEvent[]): void;
}

/** Lets time pass, plays the ticks that fall due, and returns their events. */
export function runClock(
  clock: Clock,
  ms: number,
  options: AdvanceOptions | undefined,
  ticker: Ticker,
): readonly GameEvent[] {
  let all: GameEvent[] | undefined;
  // A first frame's timestamp is often earlier than the clock that was read before it.
  let left = Math.max(0, checkMs(ms, 'ms'));
  let allowed = checkCap(options?.maxTicks ?? 1e6, 'maxTicks');
  for (let tickMs; (tickMs = ticker.tickMs());) {
    const needed = (1 - clock[0]) * tickMs;
    if (left - needed <= -SLACK_MS) {
      clock[0] += left / tickMs;
      break;
    }
    left = Math.max(0, left - needed);
    clock[0] = 1;
    if (allowed-- < 1) {
      clock.fill(0);
      break;
    }
    const events = ticker.step();
    if (!events) break;
    clock[0] = clock[1] = 0;
    if (events.length) for (const event of events) (all ??= []).push(event);
    ticker.afterTick?.(events);
  }
  return all ?? NO_EVENTS;
}
