import { createGame, type Game, type GameView } from '@snake/core';
import * as modes from '@snake/core/modes';
import { hashRules } from '../../scores/best-scores.js';
import type { Settings, Variant } from '../../settings/presets.js';
import { dayNumber, isDay } from './calendar.js';

/**
 * Everyone must get the same game, whichever release their page has, so this list is frozen. `zen`
 * has no end, and under `mines` or `mirror` a few seeds beat the survivor within three foods.
 */
const pool = [
  modes.arena,
  modes.arrows,
  modes.crates,
  modes.dizzy,
  modes.flip,
  modes.gates,
  modes.holes,
  modes.keys,
  modes.magnet,
  modes.night,
  modes.phase,
  modes.shields,
  modes.spikes,
  modes.statues,
  modes.walls,
  modes.warp,
  modes.wings,
];

const pairs = pool.flatMap((first, index) => pool.slice(index + 1).map((other) => [first, other]));

/** It shares no factor with the number of pairs, so each has its turn, and neighbouring days differ. */
const STRIDE = 65;

/** The challenge of a day: its date as the seed, and two modes. */
export function dailyGame(day: string): Game {
  for (let skipped = 0; ; skipped++) {
    const pair = pairs[(dayNumber(day) * STRIDE + skipped) % pairs.length];
    try {
      return createGame({ seed: day, cols: 17, rows: 15, modes: pair });
    } catch (error) {
      // These two do not combine, and the next pair takes their day.
      if (skipped === pairs.length) throw error;
    }
  }
}

/** The day whose challenge a game is, if it is one. */
export const dayOf = (game: GameView): string | undefined =>
  isDay(game.seed) && hashRules(game) === hashRules(dailyGame(game.seed)) ? game.seed : undefined;

export const offersDaily = ({ menu }: Settings): boolean => !!menu?.includes('daily');

/** A game's day, but only where the menu offers the challenge, and so keeps its records. */
export const offeredDayOf = (game: GameView, settings: Settings): string | undefined =>
  offersDaily(settings) ? dayOf(game) : undefined;

/** A day's challenge, whatever the page's rules. */
export const dailyVariant = (day: string): Variant => ({
  describe: () => day,
  recast: () => ({ game: dailyGame(day), people: 1 }),
});
