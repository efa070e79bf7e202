import type { Game } from '@snake/core';
import { askBots, createSurvivor, type Bot } from '@snake/core/bots';
import type { Settings } from '../settings/presets.js';
import { firstPlayers } from './base.js';

const survivor = createSurvivor();

/** Stops a tick before any snake has turned. Its `cause` is what the bot returned or threw. */
export class BotMistake extends Error {}

/** Turns the snake of each player from `firstBot` on, as the page's bot or else the built-in one says. */
export function steerBots(game: Game, firstBot: number, given: Settings['bot']): void {
  const { players } = game.options;
  if (firstBot === players) return;
  const botOf = (player: number) =>
    ((Array.isArray(given) ? given[player] : given) as Bot | undefined) ?? survivor;
  const answers = askBots(
    game,
    firstPlayers(players).map((player) => (player < firstBot ? undefined : botOf(player))),
  );
  for (const { player, mistake } of answers) {
    if (!mistake) continue;
    const message = `At tick ${game.tick}, the bot of player ${player} failed: ${mistake.message}`;
    throw new BotMistake(message, { cause: mistake.value });
  }
  for (const { player, direction } of answers) if (direction) game.turn(direction, player);
}
