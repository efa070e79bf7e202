import type { Reason, Result } from '../types/events.js';
import { askBots, type HiddenGame } from '../index.js';
import type { Bot } from '../types/bot.js';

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

/** Plays a game to its end, with a bot for each player. */
export function playMatch({ game, view }: HiddenGame, bots: readonly Bot[]): Outcome {
  const { seed, snakes } = game;
  const asked: (Bot | undefined)[] = [...bots];
  const deaths: (Reason | undefined)[] = [];
  const faults: (Fault | undefined)[] = [];

  while (!game.result) {
    for (const { player, direction, mistake } of askBots(view(), asked)) {
      if (direction) game.turn(direction, player);
      if (!mistake) continue;
      faults[player] = { seed, tick: game.tick, message: mistake.message, error: mistake.error };
      asked[player] = undefined;
    }
    for (const event of game.step()) if (event.type === 'die') deaths[event.player] = event.reason;
  }
  const players = snakes
    .slice(0, bots.length)
    .map(({ score }, i) => ({ score, death: deaths[i], fault: faults[i] }));
  return { ...game.result, seed, ticks: game.tick, players };
}
