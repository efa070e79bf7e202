import type { Dialect, Handler } from './messages.js';

/** The most characters that leave a sandbox in one piece. */
export const MAX_TEXT = 2000;

/** The name under which a bot's source shows in a stack. */
export const BOT_FILE = 'bot.js';

/** The global in which a bot's `throw` leaves its line, since what is thrown may have no stack. */
export const THROWN_AT = '__thrownAt';

/** The global behind the `server.js` of Battlesnake's starter. */
export const RUN_SERVER = '__runServer';

/** Our program inside a sandbox. The bot shares its globals, so nothing that it returns is trusted. */
export interface Guest {
  /** Sets up the globals for a game. */
  begin(player: number, random: number, write: (line: string) => void): void;
  /** Finds the bot among a module's exports. Throws if there is none. */
  adopt(exported: unknown): Dialect;
  /** Takes in a `Question`'s news. */
  hear(news: string): void;
  /**
   * Calls the bot. Returns its direction, a space and its shout, or a promise of that. A
   * Battlesnake's wrong answer, which does not end its game, comes back as from `explain`.
   */
  ask(handler: Handler): unknown;
  /** A line number, a space, and the message for something that was thrown. */
  explain(thrown: unknown): string;
  /** An error with the stack as it stands. */
  here(): Error;
}
