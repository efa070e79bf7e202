import { createGame, createHiddenGame, encodeReplay, SnakeError } from '../index.js';
import type { Reason } from '../types/events.js';
import type { Game } from '../types/game.js';
import type { GameOptions } from '../types/options.js';
import type { Bot } from '../types/bot.js';
import { playMatch, type Fault, type Outcome, type PlayerOutcome } from './match.js';
import { summarize, type Statistics } from './statistics.js';

const MAX_BOTS = 4;
const MAX_GAMES = 1_000_000;
const DEFAULT_MAX_TICKS = 1_000_000;

/** What `evaluate` is to play. */
export interface EvaluateOptions {
  /** A bot for each player. The same bots play every game. */
  readonly bots: readonly Bot[];
  /**
   * The rules. `players` defaults to the number of bots, and `maxTicks` to 1,000,000.
   * @default {}
   */
  readonly options?: GameOptions;
  /**
   * A seed for each game, or a number of games to play with the seeds 0, 1, 2 and so on. At most
   * 1,000,000.
   * @default 100, or the one `seed` in `options`
   */
  readonly seeds?: number | readonly (string | number)[];
  /** Called after each game. */
  readonly onProgress?: (done: number, total: number, outcome: Outcome) => void;
}

/** How one bot did over all the games. */
export interface PlayerReport {
  /** The number of games that it won. */
  readonly wins: number;
  /** Its final scores. */
  readonly score: Statistics;
  /** How often it died of each cause. */
  readonly deaths: Partial<Record<Reason, number>>;
  /** The times that it threw, returned nonsense or tried to change the game: at most one a game. */
  readonly faults: readonly Fault[];
  /** Its worst game: a loss before a win, then the lowest score, then the most ticks. */
  readonly worst: { seed: string; score: number; ticks: number; replay: string };
}

/** What `evaluate` found. */
export interface Evaluation {
  /** A report on each bot. */
  readonly players: readonly PlayerReport[];
  /** The lengths of the games. */
  readonly ticks: Statistics;
  /** How many games ended for each reason. */
  readonly endings: Partial<Record<Reason, number>>;
  /** Each game, in the order of the seeds. */
  readonly games: readonly Outcome[];
}

type Played = readonly [outcome: Outcome, game: Game];

function refuse(field: string, allowed: string): never {
  throw new SnakeError('invalid', field, `${field} must be ${allowed}`);
}

function listSeeds(seeds: unknown): readonly (string | number)[] {
  const count: unknown = Array.isArray(seeds) ? seeds.length : seeds;
  if (typeof count !== 'number' || !Number.isInteger(count) || count < 1 || count > MAX_GAMES) {
    refuse('seeds', `a whole number from 1 to ${MAX_GAMES}, or a list of that many seeds`);
  }
  return Array.from({ length: count }, (_, i) => {
    const seed: unknown = Array.isArray(seeds) ? seeds[i] : i;
    const isSeed = typeof seed === 'string' || typeof seed === 'number';
    return isSeed ? seed : refuse('seeds', 'strings or numbers');
  });
}

function checkBots(bots: unknown): void {
  if (
    !Array.isArray(bots) ||
    !bots.length ||
    bots.length > MAX_BOTS ||
    bots.some((bot) => typeof bot !== 'function')
  ) {
    refuse('bots', `a list of 1 to ${MAX_BOTS} functions, one for each player`);
  }
}

function rulesFor(bots: number, options: GameOptions): GameOptions {
  // `endWith` may name a player that only the number of bots brings in.
  const alone = options.endWith ? { ...options, endWith: undefined } : options;
  const { players, maxTicks = DEFAULT_MAX_TICKS } = createGame(alone).options;
  // Several heads in a map or in `start` count as asking for that many players.
  if (players !== bots && (players > 1 || options.players)) {
    refuse('bots', `a list of ${players}, one for each player`);
  }
  return { ...options, players: bots, maxTicks };
}

const partOf = (outcome: Outcome, player: number): PlayerOutcome =>
  outcome.players[player] as PlayerOutcome;

function isWorse(a: Outcome, b: Outcome, player: number): boolean {
  const byWin = Number(a.winner === player) - Number(b.winner === player);
  return (byWin || partOf(a, player).score - partOf(b, player).score || b.ticks - a.ticks) < 0;
}

function tally(reasons: readonly (Reason | undefined)[]): Partial<Record<Reason, number>> {
  const counts: Partial<Record<Reason, number>> = {};
  for (const reason of reasons) if (reason) counts[reason] = (counts[reason] ?? 0) + 1;
  return counts;
}

function report(games: readonly Outcome[], player: number, [worst, game]: Played): PlayerReport {
  const parts = games.map((outcome) => partOf(outcome, player));
  const { seed, ticks } = worst;
  return {
    wins: games.filter(({ winner }) => winner === player).length,
    score: summarize(parts.map(({ score }) => score)),
    deaths: tally(parts.map(({ death }) => death)),
    faults: parts.flatMap(({ fault }) => fault ?? []),
    worst: { seed, score: partOf(worst, player).score, ticks, replay: encodeReplay(game) },
  };
}

/**
 * Plays a game for each seed and sums them up. A bot's mistake is recorded, and play goes on. The
 * bots are shown another seed, so a clone does not tell where the next food will be.
 */
export function evaluate(request: EvaluateOptions): Evaluation {
  checkBots((request as EvaluateOptions | undefined)?.bots);
  const { bots, options = {}, seeds: asked, onProgress, ...unknown } = request;
  for (const key in unknown) {
    throw new SnakeError('invalid', key, `${key} is unknown: use bots, options, seeds, onProgress`);
  }
  if (onProgress && typeof onProgress !== 'function') refuse('onProgress', 'a function');
  const rules = rulesFor(bots.length, options);
  const seeds = listSeeds(asked ?? (options.seed === undefined ? 100 : [options.seed]));

  const worst: Played[] = [];
  const games = seeds.map((seed, i) => {
    const hidden = createHiddenGame({ ...rules, seed });
    const outcome = playMatch(hidden, bots);
    bots.forEach((_, player) => {
      const known = worst[player];
      if (!known || isWorse(outcome, known[0], player)) worst[player] = [outcome, hidden.game];
    });
    onProgress?.(i + 1, seeds.length, outcome);
    return outcome;
  });

  return {
    players: worst.map((played, player) => report(games, player, played)),
    ticks: summarize(games.map(({ ticks }) => ticks)),
    endings: tally(games.map(({ reason }) => reason)),
    games,
  };
}
