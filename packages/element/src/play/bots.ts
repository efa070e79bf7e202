import { directions, type Direction, type Game } from '@snake/core';
import { createSurvivor, type Bot } from '@snake/core/bots';
import { messageOf, report } from '../events.js';
import type { SnakeProperties } from '../settings/properties.js';

const survivor = createSurvivor();

/**
 * Lets bots steer the snakes from number `first` on. If one makes a mistake, that is reported, no
 * snake turns, and the answer is false.
 */
export function askBots(host: SnakeProperties, game: Game, first: number): boolean {
  const given = host.bot;
  const turns: [Direction, number][] = [];
  for (let player = first; player < game.snakes.length; player++) {
    if (!game.snakes[player]?.alive) continue;
    const bot = ((Array.isArray(given) ? given[player] : given) as Bot | undefined) ?? survivor;
    let answer: unknown;
    let mistake;
    try {
      answer = bot(game, player);
      const direction = directions.find((each) => each === answer);
      if (direction) turns.push([direction, player]);
      else if (answer !== undefined) {
        mistake = `returned "${messageOf(answer)}": expected ${directions.join(', ')} or undefined`;
      }
    } catch (error) {
      answer = error;
      mistake = `threw: ${messageOf(error)}`;
    }
    if (mistake) {
      report(host, 'bot', answer, `At tick ${game.tick}, the bot of player ${player} ${mistake}`);
      return false;
    }
  }
  for (const turn of turns) game.turn(...turn);
  return true;
}
