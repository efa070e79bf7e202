/** Absorbs rounding, so that sixty frames of 1000 / 60 ms make a whole second. */
const SLACK_MS = 1e-6;

/** Where a game is between two ticks. As fractions, they survive a change of speed with no burst. */
export type Clock = [passed: number, held: number];

/** Spends time towards the next tick. Returns what is left if the tick is due, or else -1. */
export function spendTime(clock: Clock, ms: number, tickMs: number): number {
  const left = ms - (1 - clock[0]) * tickMs;
  const due = left > -SLACK_MS;
  clock[0] = due ? 1 : clock[0] + ms / tickMs;
  return due ? Math.max(0, left) : -1;
}

export const progressOf = (clock: Clock): number => Math.max(clock[0], clock[1]);
