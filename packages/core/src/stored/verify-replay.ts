import { isSideways, toHeading } from '../board/heading.js';
import { callable, flag, isSameJson, list, record, type Check } from '../check/checks.js';
import { refuse, SnakeError } from '../check/error.js';
import { NO_TURN, type Snake } from '../engine/state/snake.js';
import type { World } from '../engine/state/world.js';
import { DEFAULT_MAX_TICKS, readReplay } from '../formats/read-replay.js';
import { askBots } from '../game/ask-bots.js';
import { startGame } from '../game/game.js';
import { PER_BOT } from '../meter/prices.js';
import { labelOf } from '../options/modes.js';
import type { Bot } from '../types/bot.js';
import type { Game, SnakeView } from '../types/game.js';
import type { GameOptions, ResolvedOptions } from '../types/options.js';
import type { Refusal, Verdict, VerifyOptions } from '../types/stored.js';
import { checkMaxTicks, raised, TO_VERIFY } from './limits.js';
import { Replayer } from './replayer.js';
import { startAsPlayed } from './start-as-played.js';

const refused = (reason: Refusal): Verdict => ({ ok: false, reason });

const rulesOf = (options: ResolvedOptions): string =>
  JSON.stringify({ ...options, seed: '', modes: undefined });

const checkBot: Check<Bot | undefined> = (bot, path) =>
  bot === undefined ? bot : callable(bot, path);

/** Plays a replay to its end, and returns whether each bot's snake turned as the bot says. */
function followsBots(replayer: Replayer, game: Game, bots: readonly (Bot | undefined)[]): boolean {
  const { snakes, meter } = replayer.world;
  const asked = [...bots];
  while (game.tick < replayer.replay.ticks) {
    replayer.allowSlice();
    const answers = game.result ? [] : askBots(game, asked);
    // This also stops a game whose bot was stopped by the meter, which is no mistake of the bot's.
    meter.spend(answers.length * PER_BOT);
    replayer.queueDueTurns();
    for (const { player: place, direction, mistake } of answers) {
      // As in `evaluate`, a bot that makes a mistake goes straight on for the rest of the game.
      if (mistake) asked[place] = () => undefined;
      const { heading, nextTurn, player } = snakes[place] as Snake;
      const wish = direction && player === place ? toHeading(direction) : heading;
      if (nextTurn !== (isSideways(heading, wish) ? wish : NO_TURN)) return false;
    }
    replayer.playTo(game.tick + 1);
  }
  return true;
}

/** The turns are played on the server's own game: nothing is built from the client's options. */
function verify(
  text: unknown,
  world: World,
  game: Game,
  { maxTicks = DEFAULT_MAX_TICKS, bots }: VerifyOptions,
): Verdict {
  const replay = readReplay(text, maxTicks);
  const { options } = game;
  // Rules that end the game in time have bounded its work as the server sees fit.
  const endsInTime = options.maxTicks ?? options.maxMs;
  const replayer = new Replayer(replay, world, raised(TO_VERIFY, endsInTime ? Infinity : maxTicks));
  if (replay.history.edits) return refused('edited');
  if (!isSameJson(replay.labels, options.modes?.map(labelOf) ?? [])) return refused('mode');
  if (rulesOf(replay.options) !== rulesOf(options)) return refused('options');
  if (replay.options.seed !== options.seed) return refused('seed');

  if (bots && !followsBots(replayer, game, bots)) return refused('bots');
  replayer.finish();
  const { status, result, tick: ticks, elapsedMs, score, snakes } = game;
  if (!result) return refused('unfinished');
  return {
    ok: true,
    score,
    scores: snakes.slice(0, options.players).map((snake) => snake.score),
    winner: result.winner,
    eaten: (snakes[0] as SnakeView).eaten,
    ticks,
    elapsedMs,
    status: status as 'over' | 'won',
  };
}

/**
 * Plays a replay from an untrusted client, under the options that the server gave out. No text
 * makes it throw; wrong `options` do, since they are the server's own mistake.
 */
export function verifyReplay(
  text: unknown,
  options: GameOptions & { readonly seed: string | number },
  demands: VerifyOptions = {},
): Verdict {
  const isLenient = (demands as VerifyOptions | null)?.earlier;
  const [world, game] = isLenient ? startAsPlayed(text, options) : startGame(options);
  if ((options as GameOptions).seed === undefined) refuse('seed', 'is needed to verify a replay');
  const shape = {
    maxTicks: checkMaxTicks,
    earlier: flag,
    bots: list(checkBot, 0, game.snakes.length),
  };
  const checked = record<VerifyOptions>(shape, 0, 'limits')(demands);
  try {
    return verify(text, world, game, checked);
  } catch (error) {
    if (!(error instanceof SnakeError) || error.code === 'invalid') throw error;
    return refused(error.code);
  }
}
