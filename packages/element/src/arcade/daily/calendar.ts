// A day is a date with no time zone, such as 2027-03-14.
import { DAY_MS, dayAt } from '../../values/date.js';

/** How far the player's clock is ahead of UTC. */
export const msAheadOfUtc = (): number => -new Date().getTimezoneOffset() * 60_000;

/** The player's own date. */
export const today = (): string => dayAt(Date.now() + msAheadOfUtc());

export const msUntilTomorrow = (): number => new Date().setHours(24, 0, 0, 0) - Date.now();

export const addDays = (day: string, count: number): string =>
  dayAt(Date.parse(day) + count * DAY_MS);

/** Counts from the start of 1970. */
export const dayNumber = (day: string): number => Date.parse(day) / DAY_MS;

export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && dayNumber(text) >= 0;
