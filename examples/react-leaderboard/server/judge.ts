import { verifyReplay, type Refusal, type Verdict } from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import { HTTPException } from 'hono/http-exception';
import { leagues, type League, type Placing, type Run } from '../shared/contract.js';
import type { Store } from './store.js';

/** In characters as a reader counts them, so an emoji or an accented letter is one. */
const MAX_NAME_LENGTH = 24;
/** In UTF-16 units. The longest emoji has 15, but accents can be piled up without end. */
const MAX_CHARACTER_SIZE = 16;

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

export function refuse(status: 400 | 404 | 409 | 413 | 422, message: string): never {
  throw new HTTPException(status, { message });
}

/** Any visible text is a name. It is stored as typed, and only ever shown as text. */
function checkName(typed: string): string {
  const name = typed.normalize().trim().replace(/\s+/g, ' ');
  const isVisible = /[\p{L}\p{N}\p{P}\p{S}]/u.test(name.replace(/\p{DI}/gu, ''));
  if (!isVisible || /[\p{Cc}\p{Cs}]/u.test(name)) refuse(400, 'A name needs visible characters.');
  let length = 0;
  for (const { segment } of new Intl.Segmenter().segment(name)) {
    if (++length > MAX_NAME_LENGTH || segment.length > MAX_CHARACTER_SIZE) {
      refuse(400, `This name is too long. It can have ${MAX_NAME_LENGTH} characters.`);
    }
  }
  return name;
}

export function checkLeague(name: unknown = 'classic'): League {
  const names = Object.keys(leagues) as League[];
  return names.find((each) => each === name) ?? refuse(400, 'There is no such league.');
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
export function judge(store: Store, body: unknown): Placing {
  const { name: typed, league, seed, replay } = (body ?? {}) as Record<string, unknown>;
  if (typeof typed !== 'string' || typeof seed !== 'string' || typeof replay !== 'string') {
    refuse(400, 'Send JSON with a name, a seed and a replay, each as text.');
  }
  const run = { league: checkLeague(league), seed, replay };
  // A page that missed the answer sends its run again, and hears the same answer.
  const earlier = store.placingOf(run);
  if (earlier) return earlier;

  const name = checkName(typed);
  const age =
    store.ageOf(seed) ??
    refuse(409, 'The server is not waiting for this game. A game can be saved once, within a day.');

  const verdict = verify(run);
  if (!verdict.ok) refuse(422, refusals[verdict.reason]);
  const { score, elapsedMs } = verdict;
  // One tick of slack covers the difference between two clocks.
  if (elapsedMs - leagues[run.league].rules.tickMs > age)
    refuse(422, 'This game was played faster than real time.');

  return store.add({ ...run, name, score, elapsedMs });
}
