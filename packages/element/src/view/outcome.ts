import type { GameView, SnakeView } from '@snake/core';
import type { DriverView } from '../drivers/driver.js';
import type { Words } from '../text/words.js';
import { modeReason } from './mode-words.js';
import { playersOf } from './readings.js';

function headline(words: Words, { game, people, names }: DriverView): string {
  const snakes = playersOf(game);
  const winner = game.result?.winner ?? undefined;
  if (winner === undefined) {
    const areAlike = new Set(snakes.map(({ alive }) => alive)).size < 2;
    return words.word(snakes.length > 1 && (people.length > 1 || areAlike) ? 'draw' : 'over');
  }
  if (people.length < 2 && people.includes(winner)) return words.word('won');
  const name = names?.[winner];
  return name ? words.word('nameWon', name) : words.word('playerWon', winner + 1);
}

const builtInDeaths = ['wall', 'self', 'snake', 'poison', 'starved'] as const;

/** What ended the game for a person: the time, or their own death, which may not be the last. */
function causeOf(words: Words, game: GameView, you?: SnakeView): string {
  if (game.result?.reason === 'time') return words.word('timeUp');
  const reason = you?.death;
  if (!reason) return '';
  const isAtEdge = (snake: SnakeView) =>
    snake.player === you.player && !game.neighbor(snake.head, snake.direction);
  if (reason === 'wall' && game.snakes.some(isAtEdge)) return words.word('edge');
  const death = builtInDeaths.find((name) => name === (reason === 'head-on' ? 'snake' : reason));
  return death ? words.word(death) : modeReason(words, game, reason);
}

/** Why the winner among rivals won, which the scores alone do not show. */
function meritOf(words: Words, game: GameView): string {
  const snakes = playersOf(game);
  if (snakes.length < 2 || game.result?.winner === null) return '';
  return words.word(
    snakes.filter(({ alive }) => alive).length > 1 ? 'topSurvivor' : 'lastSurvivor',
  );
}

/** The lines that tell how a game has ended: who won, and then why. */
export function outcome(words: Words, driver: DriverView): string[] {
  const { game, people } = driver;
  if (!game.result) return [];
  const you = people.length < 2 ? game.snakes[people[0] ?? 0] : undefined;
  const reasons = [meritOf(words, game), causeOf(words, game, you)];
  return [headline(words, driver), ...reasons.filter(Boolean)];
}
