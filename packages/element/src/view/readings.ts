import type { GameView, SnakeView } from '@snake/core';
import { firstPlayers } from '../drivers/base.js';
import type { Driver } from '../drivers/driver.js';
import type { Situation } from '../phase/situation.js';
import { isPaced, rankOf, type Best } from '../scores/rank.js';
import type { Reading } from '../settings/parsers.js';
import type { Words } from '../text/words.js';
import type { Story } from './context.js';

const twoDecimals = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
const twoDigits = { minimumIntegerDigits: 2 };

/** Under pace scoring, the score is shown as two readings: the foods, which rank, and the pace. */
export type ShownReading = Reading | 'food' | 'pace';

/** Each player's own snake, without the twins that a mode may add. */
export const playersOf = ({ snakes, options }: GameView): SnakeView[] =>
  snakes.slice(0, options.players);

const yours = ({ game, people: [you = 0] }: Driver) => game.snakes[you];

/** The seconds that a game has left, or else that it has lasted. */
const secondsOf = ({ options: { maxMs }, elapsedMs }: GameView) =>
  maxMs ? Math.max(0, Math.ceil((maxMs - elapsedMs) / 1000)) : Math.floor(elapsedMs / 1000);

/** The seconds that are left, once they are ten or fewer. Else 0. */
export const lastSeconds = (game: GameView): number =>
  game.options.maxMs && game.tick && secondsOf(game) <= 10 ? secondsOf(game) : 0;

/** What the HUD shows: the author's list, or else the usual one with what this game needs. */
export function hudOf({ settings: { hud, given }, driver }: Situation): readonly Reading[] {
  if (given.hud) return hud;
  const { targetScore, lives, maxMs } = driver.game.options;
  const needed = [targetScore && 'goal', lives && 'lives', maxMs && 'time'] as const;
  const usual = hud.map((reading) => (reading === 'score' && targetScore ? 'goal' : reading));
  return [...new Set([...usual, ...needed.flatMap((reading) => reading || [])])];
}

/** The number behind each item of the HUD. */
export const readings: Record<ShownReading, (driver: Driver, best?: Best) => number> = {
  score: (driver) => yours(driver)?.score ?? 0,
  goal: (driver) => readings.score(driver),
  lives: (driver) => yours(driver)?.lives ?? 0,
  food: (driver) => yours(driver)?.eaten ?? 0,
  pace: (driver) => readings.score(driver),
  best: ({ game }, best) => rankOf(game, best),
  length: (driver) => yours(driver)?.length ?? 0,
  level: ({ game }) => game.level,
  speed: ({ game }) => game.tickMs,
  time: ({ game }) => secondsOf(game),
};

/** Seconds as a clock shows them, such as 01:30. */
export const clockTime = (words: Words, seconds: number): string =>
  [Math.floor(seconds / 60), seconds % 60].map((n) => words.number(n, twoDigits)).join(':');

/** A reading as text. */
export function format({ driver, words, best }: Story, reading: ShownReading): string {
  const value = readings[reading](driver, best);
  if (reading === 'time') return clockTime(words, value);
  if (reading === 'lives')
    return playersOf(driver.game)
      .map(({ lives }) => words.number(lives))
      .join('–');
  if (reading === 'speed') return words.word('milliseconds', value);
  if (reading === 'best' && best && isPaced(driver.game))
    return `${words.number(value)} · ${words.number(best.score, twoDecimals)}`;
  if (reading !== 'pace') return words.number(value);
  // Before the first bite, the formula gives a figure that means nothing.
  return readings.food(driver) ? words.number(value, twoDecimals) : '–';
}

/** The scores of some players, or of all, in words. */
export function scoreLine(
  story: Story,
  players: readonly number[] = firstPlayers(story.driver.game.options.players),
): string {
  const { driver, words } = story;
  const { game } = driver;
  const scores = players.map((player) => words.number(rankOf(game, game.snakes[player])));
  const line = `${words.word(isPaced(game) ? 'food' : 'score')} ${scores.join(' – ')}`;
  const hasPace = isPaced(game) && players.length < 2 && readings.food(driver);
  return hasPace ? `${line} · ${words.word('pace')} ${format(story, 'pace')}` : line;
}
