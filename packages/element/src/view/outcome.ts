import type { GameView, Reason, SnakeView } from '@snake/core';
import type { DriverView } from '../drivers/driver.js';
import type { Labels } from '../text/labels.js';
import type { Words } from '../text/words.js';

function headline(words: Words, { game, people, names }: DriverView): string {
  const { result, snakes } = game;
  const winner = result?.winner ?? undefined;
  if (winner === undefined) {
    const areAlike = new Set(snakes.map(({ alive }) => alive)).size < 2;
    return words.word(snakes.length > 1 && (people.length > 1 || areAlike) ? 'draw' : 'over');
  }
  if (people.length < 2 && people.includes(winner)) return words.word('won');
  const name = names?.[winner];
  return name ? words.word('nameWon', name) : words.word('playerWon', winner + 1);
}

/** What ended the game. A death is told only to the one person whose it was. */
function causeOf(game: GameView, reason: Reason, you?: SnakeView): keyof Labels | undefined {
  if (reason === 'time') return 'timeUp';
  if (!you || you.alive || reason === 'target' || reason === 'filled') return undefined;
  if (reason === 'wall' && !game.neighbor(you.head, you.direction)) return 'edge';
  if (reason === 'head-on') return 'snake';
  return (['wall', 'self', 'snake', 'poison', 'starved'] as const).find((each) => each === reason);
}

/** Why the winner among rivals won, which the scores alone do not show. */
function meritOf({ result, snakes }: GameView): keyof Labels | undefined {
  if (snakes.length < 2 || result?.winner === null) return undefined;
  return snakes.filter(({ alive }) => alive).length > 1 ? 'topSurvivor' : 'lastSurvivor';
}

/** The lines that tell how a game has ended: who won, and then why. */
export function outcome(words: Words, driver: DriverView): string[] {
  const { game, people } = driver;
  if (!game.result) return [];
  const you = people.length < 2 ? game.snakes[people[0] ?? 0] : undefined;
  const reasons = [meritOf(game), causeOf(game, game.result.reason, you)];
  return [headline(words, driver), ...reasons.flatMap((label) => (label ? words.word(label) : []))];
}
