// Release 0.1 of this page ran the stages itself, and kept everything under one key.
import { keepIfBest, speed, theme } from './player.js';
import { stages } from './stages.js';
import { PREFIX } from './stored.js';

interface FirstFormat {
  /** The best time of each stage that had been cleared, in seconds. */
  readonly times: readonly number[];
  readonly theme: typeof theme.value;
  readonly speed: typeof speed.value;
}

/** Where the tag keeps its list of `[name, [stars, score]]`. */
const WINS_KEY = `${PREFIX}:stages:1`;

/** Hands that release's wins to the tag, and its times and settings to their own keys. */
export function carryOver(): void {
  try {
    const old = JSON.parse(localStorage.getItem(PREFIX) ?? '') as FirstFormat;
    const wins = new Map(JSON.parse(localStorage.getItem(WINS_KEY) ?? '[]') as [string, unknown][]);
    for (const [index, { name, targetScore }] of stages.entries()) {
      const seconds = old.times[index];
      if (typeof seconds !== 'number') continue;
      wins.set(name, [1, targetScore]);
      keepIfBest(name, seconds);
    }
    theme.value = old.theme;
    speed.value = old.speed;
    localStorage.setItem(WINS_KEY, JSON.stringify([...wins]));
    localStorage.removeItem(PREFIX);
  } catch {
    // There is nothing to carry over, or storage is denied or full, and the next visit tries again.
  }
}
