import { elapsedMs, scoreOf } from '../engine/pace.js';
import { createWorld } from '../engine/setup.js';
import type { Snake } from '../engine/snake.js';
import { refuse, SnakeError } from '../error.js';
import type { GameOptions, ResolvedOptions } from '../types/options.js';
import type { LoadOptions, Refusal, Verdict } from '../types/stored.js';
import { checkLoadOptions, DEFAULT_MAX_TICKS, readReplay } from './read-replay.js';
import { finishReel, startReel } from './reel.js';

const refused = (reason: Refusal): Verdict => ({ ok: false, reason });

const rulesOf = (options: ResolvedOptions): string => JSON.stringify({ ...options, seed: '' });

function verify(text: unknown, expected: ResolvedOptions, maxTicks: number): Verdict {
  const replay = readReplay(text, maxTicks);
  if (replay.edits.length) return refused('edited');
  const reel = startReel(replay);
  const { options } = reel.world.rules;
  if (rulesOf(options) !== rulesOf(expected)) return refused('options');
  if (options.seed !== expected.seed) return refused('seed');

  const world = finishReel(reel);
  const { status, tick: ticks } = world;
  if (status !== 'over' && status !== 'won') return refused('unfinished');
  const snake = world.snakes[0] as Snake;
  const score = scoreOf(world, snake);
  return { ok: true, score, eaten: snake.eaten, ticks, elapsedMs: elapsedMs(world), status };
}

/**
 * Plays a replay from an untrusted client, under the options that the server gave out. No text
 * makes it throw; wrong `options` do, since they are the server's own mistake.
 */
export function verifyReplay(
  text: unknown,
  options: GameOptions & { readonly seed: string | number },
  limits: LoadOptions = {},
): Verdict {
  const expected = createWorld(options).rules.options;
  if ((options as GameOptions).seed === undefined) refuse('seed', 'is needed to verify a replay');
  const { maxTicks = DEFAULT_MAX_TICKS } = checkLoadOptions(limits);
  try {
    return verify(text, expected, maxTicks);
  } catch (error) {
    if (!(error instanceof SnakeError) || error.code === 'invalid') throw error;
    return refused(error.code);
  }
}
