import { verifyReplay, type Refusal, type Verdict } from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import { HTTPException } from 'hono/http-exception';
import { leagues, type Entry, type Placing, type Run } from '../shared/contract.js';
import type { Store } from './store.js';

const refusals: Record<Refusal, string> = {
  malformed: 'The recording of this game is damaged.',
  version: 'This game was recorded by a newer page than the server knows.',
  'too-long': 'This game is longer than the rules allow.',
  edited: 'This game was changed while it was played.',
  options: 'This game was played under other rules. Reload the page before the next.',
  mode: 'This game was played in another mode. Reload the page before the next.',
  bots: 'The opponent in this game did not play as ours does.',
  seed: 'This is not the game that the server gave out.',
  unfinished: 'This game was not played to its end.',
};

export function refuse(status: 404 | 409 | 413 | 422, message: string): never {
  throw new HTTPException(status, { message });
}

function verify({ league, seed, replay }: Run): Verdict {
  const { rules, opponents } = leagues[league];
  // What the tag's `opponents` adds to the rules, and the bot that it uses.
  const rivalry = opponents ? { players: 1 + opponents, endWith: [0] } : {};
  // Without `bots`, a page could steer the opponent out of its own way.
  const bots = opponents
    ? [undefined, ...Array.from({ length: opponents }, createSurvivor)]
    : undefined;
  return verifyReplay(replay, { ...rules, ...rivalry, seed }, { maxTicks: rules.maxTicks, bots });
}

/** Takes a run or refuses it. A refusal leaves the seed open, so the player can try again. */
export function judge(store: Store, run: Run & Pick<Entry, 'name'>): Placing {
  // A page that missed the answer sends its run again, and hears the same answer.
  const earlier = store.placingOf(run);
  if (earlier) return earlier;

  const age =
    store.ageOf(run.seed) ??
    refuse(409, 'The server is not waiting for this game. A game can be saved once, within a day.');

  const verdict = verify(run);
  if (!verdict.ok) refuse(422, refusals[verdict.reason]);
  const { score, elapsedMs } = verdict;
  // One tick of slack covers the difference between two clocks.
  if (elapsedMs - leagues[run.league].rules.tickMs > age)
    refuse(422, 'This game was played faster than real time.');

  return store.add({ ...run, score, elapsedMs });
}
