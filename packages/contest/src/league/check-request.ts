import { createGame, validateOptions, type GameOptions } from '@snake/core';
import * as builtIn from '@snake/core/modes';
import { digest } from '../digest.js';
import { codeBot } from '../entrants/code-bot.js';
import { serverBot } from '../entrants/server-bot.js';
import { limits } from '../limits.js';
import { refuse } from '../refuse.js';
import type { Entrant } from '../types/entrant.js';
import type { LeagueGame, Standing } from '../types/results.js';
import { count, show } from '../wording.js';
import { contestRules } from './rules.js';

const DEFAULT_SEEDS = 10;

/** What `playLeague` is to play. */
export interface LeagueOptions {
  /** The entrants by name, two or more. */
  readonly entrants: Readonly<Record<string, Entrant>> | ReadonlyMap<string, Entrant>;
  /**
   * A list of seeds, or how many to make from the entrants' names and sources.
   * @default 10, or the one `seed` in `options`
   */
  readonly seeds?: number | readonly (string | number)[];
  /**
   * The rules of each game.
   * @default contestRules
   */
  readonly options?: GameOptions;
  /** Called after each game. `table()` ranks the games so far. */
  readonly onProgress?: (
    done: number,
    total: number,
    game: LeagueGame,
    table: () => Standing[],
  ) => void;
  /** Stops the league, which then resolves with the games that are finished. */
  readonly signal?: AbortSignal;
}

export type Named = readonly [name: string, entrant: Entrant];

export interface CheckedRequest extends Pick<LeagueOptions, 'onProgress' | 'signal'> {
  readonly entrants: readonly Named[];
  readonly seeds: readonly string[];
  readonly options: GameOptions;
}

const isCode = (entrant: Entrant) => typeof entrant === 'object' && entrant.kind === 'code';

function checkEntrant([name, value]: readonly [unknown, unknown]): Named {
  if (typeof name !== 'string' || !name || name.length > limits.name) {
    refuse('entrants', `must have names of 1 to ${limits.name} characters, not ${show(name)}`);
  }
  const entrant = value as Entrant | null | undefined;
  if (typeof entrant === 'function') return [name, entrant];
  // Made again, since a caller may have written the object out.
  if (entrant?.kind === 'code') return [name, codeBot(entrant.source, entrant)];
  if (entrant?.kind === 'server') return [name, serverBot(entrant.url)];
  const allowed = 'a function, a codeBot(source) or a serverBot(url)';
  return refuse('entrants', `must each be ${allowed}, and ${show(name)} is ${show(value)}`);
}

function checkEntrants(entrants: unknown): Named[] {
  if (typeof entrants !== 'object' || !entrants || Array.isArray(entrants)) {
    refuse('entrants', `must be an object of bots by name, not ${show(entrants)}`);
  }
  const named = entrants instanceof Map ? [...entrants] : Object.entries(entrants);
  if (named.length < 2 || named.length > limits.entrants) {
    refuse('entrants', `must be from 2 to ${limits.entrants} bots, not ${count(named.length)}`);
  }
  return named.map(checkEntrant);
}

function checkRules(options: GameOptions, entrants: readonly Named[]): void {
  if (Object(options) !== options) refuse('options', `must be an object, not ${show(options)}`);
  if ((options.players ?? 2) !== 2) refuse('players', 'must be 2 in a league');
  const rules = createGame({ ...options, players: 2 }).options;
  if (rules.cols * rules.rows > limits.cells) {
    refuse('options', `must have a board of at most ${count(limits.cells)} cells`);
  }
  if ((rules.maxTicks ?? 0) > limits.ticks) {
    refuse('maxTicks', `must be at most ${count(limits.ticks)} in a league`);
  }
  const known: unknown[] = Object.values(builtIn);
  const ownMode = rules.modes?.find((mode) => !known.includes(mode));
  if (ownMode && entrants.some(([, entrant]) => isCode(entrant))) {
    refuse('modes', `has "${ownMode.name}", but a codeBot can play only the built-in modes`);
  }
}

/**
 * The same field gets the same seeds, so a league can be played again. No bot can work them out,
 * since that takes the source of every rival.
 */
function makeSeeds(length: number, entrants: readonly Named[]): string[] {
  const field = entrants.map(([name, entrant]) => digest(name, isCode(entrant) && entrant.source));
  const secret = digest(field.sort());
  return Array.from({ length }, (_, index) => digest(secret, index));
}

function checkSeeds(seeds: unknown, entrants: readonly Named[]): string[] {
  const length = Array.isArray(seeds) ? seeds.length : seeds;
  if (typeof length !== 'number' || !Number.isInteger(length) || length < 1) {
    refuse('seeds', 'must be a whole number from 1 up, or a list of seeds');
  }
  const games = length * entrants.length * (entrants.length - 1);
  if (games > limits.games) {
    refuse('seeds', `would make ${count(games)} games, and the limit is ${count(limits.games)}`);
  }
  if (!Array.isArray(seeds)) return makeSeeds(length, entrants);
  // The core knows what a seed may be, but lets one be left out.
  for (const seed of seeds as unknown[]) validateOptions({ seed: seed ?? null });
  const listed = seeds.map(String);
  if (new Set(listed).size < length) refuse('seeds', 'must all differ');
  return listed;
}

/** The border where a caller's request becomes a league that can be played. */
export function checkRequest(request: LeagueOptions | undefined): CheckedRequest {
  const {
    entrants: given,
    seeds,
    options = contestRules,
    onProgress,
    signal,
    ...rest
  } = { ...request };
  for (const key in rest)
    refuse(key, 'is unknown: use entrants, seeds, options, onProgress, signal');
  if (onProgress && typeof onProgress !== 'function') refuse('onProgress', 'must be a function');
  if (signal && typeof signal.aborted !== 'boolean') refuse('signal', 'must be an AbortSignal');
  const entrants = checkEntrants(given);
  checkRules(options, entrants);
  const asked = seeds ?? (options.seed === undefined ? DEFAULT_SEEDS : [options.seed]);
  return {
    entrants,
    seeds: checkSeeds(asked, entrants),
    options: { ...options, players: 2 },
    onProgress,
    signal,
  };
}
