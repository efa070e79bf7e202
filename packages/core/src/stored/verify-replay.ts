import { elapsedMs, scoreOf } from '../engine/pace.js';
import { createWorld } from '../engine/setup.js';
import type { Snake } from '../engine/snake.js';
import type { World } from '../engine/world.js';
import { refuse, SnakeError } from '../error.js';
import type { GameOptions, ResolvedOptions } from '../types/options.js';
import type { LoadOptions, Refusal, Verdict } from '../types/stored.js';
import { checkLimits, readReplay } from './read-replay.js';
import { finishReel, startReel } from './reel.js';

const refused = (reason: Refusal): Verdict => ({ ok: false, reason });

const rulesOf = (options: ResolvedOptions): string => JSON.stringify({ ...options, seed: '' });

/** The turns are played on the server's own world: nothing is built from the client's options. */
function verify(text: unknown, world: World, limits: LoadOptions): Verdict {
  const replay = readReplay(text, limits);
  const expected = world.rules.options;
  if (replay.edits.length) return refused('edited');
  if (rulesOf(replay.options) !== rulesOf(expected)) return refused('options');
  if (replay.options.seed !== expected.seed) return refused('seed');

  world.budget = replay.budget;
  finishReel(startReel(replay, world));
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
  const world = createWorld(options);
  if ((options as GameOptions).seed === undefined) refuse('seed', 'is needed to verify a replay');
  checkLimits(limits);
  try {
    return verify(text, world, limits);
  } catch (error) {
    if (!(error instanceof SnakeError) || error.code === 'invalid') throw error;
    return refused(error.code);
  }
}
