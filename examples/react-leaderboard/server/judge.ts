import { verifyReplay } from '@snake/core';
import { HTTPException } from 'hono/http-exception';
import { MAX_NAME_LENGTH, rules, type Placing } from '../shared/contract.js';
import type { Store } from './store.js';

export function refuse(status: 400 | 404 | 409 | 413 | 422, message: string): never {
  throw new HTTPException(status, { message });
}

/** Any visible text is a name. It is stored as typed, and only ever shown as text. */
function checkName(typed: string): string {
  const name = typed.normalize().trim().replace(/\s+/g, ' ');
  const isVisible = /[\p{L}\p{N}\p{P}\p{S}]/u.test(name.replace(/\p{DI}/gu, ''));
  if (!isVisible || name.length > MAX_NAME_LENGTH || /[\p{Cc}\p{Cs}]/u.test(name)) {
    refuse(400, `A name needs 1 to ${MAX_NAME_LENGTH} visible characters.`);
  }
  return name;
}

/** Takes a run or refuses it. A refusal leaves the seed open, so the player can try again. */
export function judge(store: Store, body: unknown): Placing {
  const { name: typed, seed, replay } = (body ?? {}) as Record<string, unknown>;
  if (typeof typed !== 'string' || typeof seed !== 'string' || typeof replay !== 'string') {
    refuse(400, 'Send JSON with a name, a seed and a replay, each as text.');
  }
  const name = checkName(typed);
  const age = store.ageOf(seed) ?? refuse(409, 'This seed is unknown, used or over a day old.');

  const verdict = verifyReplay(replay, { ...rules, seed }, { maxTicks: rules.maxTicks });
  if (!verdict.ok) refuse(422, `The replay was refused: ${verdict.reason}.`);
  const { score, elapsedMs } = verdict;
  // One tick of slack covers the difference between two clocks.
  if (elapsedMs - rules.tickMs > age) refuse(422, 'This game was played faster than real time.');

  return store.add({ seed, name, score, elapsedMs, replay });
}
