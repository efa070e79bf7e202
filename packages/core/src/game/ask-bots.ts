import { directions } from '../board/heading.js';
import { messageOf, show } from '../check/checks.js';
import type { Bot } from '../types/bot.js';
import type { GameView } from '../types/game.js';
import type { Direction } from '../types/geometry.js';
import { viewOf } from './view.js';

/** What one bot said. With neither a `direction` nor a `mistake`, its snake goes straight on. */
export interface Answer {
  readonly player: number;
  readonly direction?: Direction;
  /** Set if the bot threw or returned nonsense. `value` is what it threw or returned. */
  readonly mistake?: { readonly message: string; readonly error: unknown; readonly value: unknown };
}

function ask(bot: Bot, view: GameView, place: number): Answer {
  let value: unknown;
  try {
    value = bot(view, place);
  } catch (error) {
    return { player: place, mistake: { message: messageOf(error), error, value: error } };
  }
  if (value === undefined) return { player: place };
  if (directions.includes(value as Direction))
    return { player: place, direction: value as Direction };
  // If an async bot fails later, that must not bring down the program.
  if (value instanceof Promise) value.catch(() => undefined);
  const message = `a bot must return ${directions.join(', ')} or undefined, not ${show(value)}`;
  return { player: place, mistake: { message, error: new Error(message), value } };
}

/**
 * Asks the bot of each living snake that has one, and shows it a read-only view of the game. It
 * turns nothing, so that no bot can read another's move from a clone.
 */
export function askBots(game: GameView, bots: readonly (Bot | undefined)[]): Answer[] {
  const view = viewOf(game);
  const answers: Answer[] = [];
  bots.forEach((bot, place) => {
    if (bot && game.snakes[place]?.alive) answers.push(ask(bot, view, place));
  });
  return answers;
}
