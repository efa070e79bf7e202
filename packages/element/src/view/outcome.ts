import type { GameView, SnakeView } from '@snake/core';
import type { Driver } from '../drivers/driver.js';
import type { Words } from '../text/words.js';
import { modeReason } from './mode-words.js';
import { playersOf } from './readings.js';

/** Whether rivals have ended with no winner, and with nothing to tell them apart. */
function isDraw({ game, people }: Driver): boolean {
  const snakes = playersOf(game);
  const areAlike = new Set(snakes.map(({ alive }) => alive)).size < 2;
  return game.result?.winner === null && snakes.length > 1 && (people.length > 1 || areAlike);
}

function headline(words: Words, driver: Driver): string {
  const { game, people, names } = driver;
  const winner = game.result?.winner ?? undefined;
  if (winner === undefined) return words.word(isDraw(driver) ? 'draw' : 'over');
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

/** Why one of several rivals won, or none did, which the scores alone do not show. */
function meritOf(words: Words, driver: Driver): string {
  const snakes = playersOf(driver.game);
  const survivors = snakes.filter(({ alive }) => alive).length;
  if (isDraw(driver)) return words.word(survivors ? 'tiedSurvivors' : 'noSurvivor');
  if (snakes.length < 2 || driver.game.result?.winner === null) return '';
  return words.word(survivors > 1 ? 'topSurvivor' : 'lastSurvivor');
}

/** The lines that tell how a game has ended: who won, and then why. */
export function outcome(words: Words, driver: Driver): string[] {
  const { game, people } = driver;
  if (!game.result) return [];
  const you = people.length < 2 ? game.snakes[people[0] ?? 0] : undefined;
  const reasons = [meritOf(words, driver), causeOf(words, game, you)];
  return [headline(words, driver), ...reasons.filter(Boolean)];
}
