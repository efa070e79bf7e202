import { NO_EVENTS } from '../engine/world.js';
import { number } from '../options/checks.js';
import type { GameEvent } from '../types/events.js';

/** Absorbs rounding, so that sixty frames of 1000 / 60 ms make a whole second. */
const SLACK_MS = 1e-6;

const checkMs = number(-1e15, 1e15);
const checkCap = number(1, Infinity);

/** Where a game is between two ticks. As fractions, they survive a change of speed with no burst. */
export type Clock = [passed: number, held: number];

/** What a clock drives. */
export interface Ticker {
  /** The length of the next tick, or 0 while time stands still. */
  tickMs(): number;
  /** Called when a tick is due. Returns whether it is to be played. */
  prepare(): boolean;
  play(): readonly GameEvent[];
}

/** Spends time towards the next tick. Returns what is left if the tick is due, or else -1. */
function spendTime(clock: Clock, ms: number, tickMs: number): number {
  const left = ms - (1 - clock[0]) * tickMs;
  const due = left > -SLACK_MS;
  clock[0] = due ? 1 : clock[0] + ms / tickMs;
  return due ? Math.max(0, left) : -1;
}

/** Lets time pass, plays the ticks that fall due, and returns their events. */
export function runClock(
  clock: Clock,
  ticker: Ticker,
  ms: number,
  maxTicks = 1e6,
): readonly GameEvent[] {
  let all: GameEvent[] | undefined;
  // A first frame's timestamp is often earlier than the clock that was read before it.
  let left = Math.max(0, checkMs(ms, 'ms'));
  let allowed = checkCap(maxTicks, 'maxTicks');
  for (let tickMs; (tickMs = ticker.tickMs());) {
    left = spendTime(clock, left, tickMs);
    if (left < 0) break;
    const isAllowed = allowed-- >= 1;
    if (isAllowed && !ticker.prepare()) break;
    clock[0] = clock[1] = 0;
    if (!isAllowed) break;
    const events = ticker.play();
    if (events.length) for (const event of events) (all ??= []).push(event);
  }
  return all ?? NO_EVENTS;
}

export const progressOf = (clock: Clock): number => Math.max(clock[0], clock[1]);
