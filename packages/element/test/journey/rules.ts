import type { GameOptions } from '@snake/core';
import * as modes from '@snake/core/modes';
import type { JourneyStage } from '../../src/arcade/journey/stages.js';

/** A time such as `20s` or `1:15`, in milliseconds. */
export const msOf = (time: string) =>
  time.split(':').reduce((seconds, part) => seconds * 60 + parseFloat(part), 0) * 1000;

/** A stage's rules, as a server would give them to `verifyReplay`. */
export function rulesOf(stage: JourneyStage): GameOptions & { seed: number } {
  const { mode, speed, timeLimit, rules, map, wrap, food, lives, seed, targetScore } = stage;
  return {
    ...rules,
    ...{ map, wrap, food, lives, seed, targetScore },
    modes: mode?.split(' ').map((name) => modes[name]),
    tickMs: Math.round(1000 / speed),
    maxMs: timeLimit ? msOf(timeLimit) : undefined,
  };
}
