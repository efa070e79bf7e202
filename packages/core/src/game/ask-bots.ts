import { directions } from '../board/heading.js';
import type { Game, GameView } from '../types/game.js';
import type { Direction } from '../types/geometry.js';
import type { Bot } from '../types/bot.js';
import { viewOf } from './view.js';

/** What one bot said. With neither a `direction` nor a `mistake`, its snake goes straight on. */
export interface Answer {
  readonly player: number;
  readonly direction?: Direction;
  /** Set if the bot threw or returned nonsense. `value` is what it threw or returned. */
  readonly mistake?: { readonly message: string; readonly error: unknown; readonly value: unknown };
}

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'function') return 'a function';
  if (value instanceof Promise) return 'a promise';
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value ? 'an object' : String(value);
}

function ask(bot: Bot, view: GameView, player: number): Answer {
  let value: unknown;
  try {
    value = bot(view, player);
  } catch (error) {
    const message = error instanceof Error ? error.message : `the bot threw ${show(error)}`;
    return { player, mistake: { message, error, value: error } };
  }
  if (value === undefined) return { player };
  if (directions.includes(value as Direction)) return { player, direction: value as Direction };
  // If an async bot fails later, that must not bring down the program.
  if (value instanceof Promise) value.catch(() => undefined);
  const message = `a bot must return ${directions.join(', ')} or undefined, not ${show(value)}`;
  return { player, mistake: { message, error: new Error(message), value } };
}

/**
 * Asks the bot of each living snake that has one, and shows it a read-only view of the game. It
 * turns nothing, so that no bot can read another's move from a clone.
 */
export function askBots(game: Game, bots: readonly (Bot | undefined)[]): Answer[] {
  const view = viewOf(game);
  const answers: Answer[] = [];
  bots.forEach((bot, player) => {
    if (bot && game.snakes[player]?.alive) answers.push(ask(bot, view, player));
  });
  return answers;
}
