import { directions, type Direction } from '@snake/core';
import type { Reply } from '../types/messages.js';
import type { Problem } from '../types/results.js';
import { show, wrongMove } from '../wording.js';

const MAX_SHOUT = 256;

/** With no good answer, Battlesnake repeats the last move, which is up if there has been none. */
export const missedMove = (problem: Problem, tick: number): Reply => ({
  direction: tick ? undefined : 'up',
  problem,
  isExcused: true,
});

/** Reads what a Battlesnake has answered to a move. */
export function readAnswer(answer: unknown): Reply {
  if (typeof answer !== 'object' || !answer) {
    return { problem: { message: `An answer must be like { move: 'up' }, not ${show(answer)}` } };
  }
  const { move, shout } = answer as { move?: Direction; shout?: unknown };
  if (!move || !directions.includes(move)) return { problem: { message: wrongMove(move) } };
  return { direction: move, shout: typeof shout === 'string' ? shout.slice(0, MAX_SHOUT) : '' };
}
