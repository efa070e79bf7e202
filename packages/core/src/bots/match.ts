import { directions } from '../index.js';
import type { Reason, Result } from '../types/events.js';
import type { Game, GameView } from '../types/game.js';
import type { Direction } from '../types/geometry.js';
import type { Bot } from './bot.js';
import { readOnly } from './read-only.js';

/** A bot's mistake. The bot is not asked again in that game, so its snake goes straight on. */
export interface Fault {
  readonly seed: string;
  /** `game.tick` when the bot was asked. */
  readonly tick: number;
  readonly message: string;
  /** What was thrown, with its stack. */
  readonly error: unknown;
}

/** How one player did in one game. */
export interface PlayerOutcome {
  readonly score: number;
  readonly death: Reason | undefined;
  readonly fault: Fault | undefined;
}

/** How one game went. */
export interface Outcome extends Result {
  readonly seed: string;
  readonly ticks: number;
  readonly players: readonly PlayerOutcome[];
}

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'function') return 'a function';
  if (value instanceof Promise) return 'a promise';
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value ? 'an object' : String(value);
}

function ask(bot: Bot, view: GameView, player: number): Direction | undefined {
  const answer: unknown = bot(view, player);
  if (answer === undefined || directions.includes(answer as Direction)) {
    return answer as Direction | undefined;
  }
  // If an async bot fails later, that must not bring down the program.
  if (answer instanceof Promise) answer.catch(() => undefined);
  throw new Error(`a bot must return ${directions.join(', ')} or undefined, not ${show(answer)}`);
}

/** Plays a game to its end, with a bot for each player. */
export function playMatch(game: Game, bots: readonly Bot[]): Outcome {
  const { seed, snakes } = game;
  const view = readOnly(game);
  const deaths: (Reason | undefined)[] = [];
  const faults: (Fault | undefined)[] = [];

  const decide = (bot: Bot, player: number): Direction | undefined => {
    if (deaths[player] ?? faults[player]) return undefined;
    try {
      return ask(bot, view, player);
    } catch (error) {
      const message = error instanceof Error ? error.message : `the bot threw ${show(error)}`;
      faults[player] = { seed, tick: game.tick, message, error };
      return undefined;
    }
  };

  while (!game.result) {
    // All decide before any turns, or a later bot could read an earlier one's move from a clone.
    bots.map(decide).forEach((move, player) => move && game.turn(move, player));
    for (const event of game.step()) if (event.type === 'die') deaths[event.player] = event.reason;
  }
  const players = snakes.map(({ score }, i) => ({ score, death: deaths[i], fault: faults[i] }));
  return { ...game.result, seed, ticks: game.tick, players };
}
