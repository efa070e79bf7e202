import { Shelf, soundEntries } from '../storage/shelf.js';
import { dayBefore, isDay } from './calendar.js';

/** Each day that was played, with its best score and the streak that it ended. */
type Days = Record<string, readonly [best: number, streak: number] | undefined>;

/** A streak is carried forward, so only a game that was begun days ago needs more than two. */
const DAYS_KEPT = 14;

const isRecord = (entry: unknown, day: string) =>
  isDay(day) && Array.isArray(entry) && entry.length === 2 && entry.every(Number.isFinite);

function streakTo(days: Days, day: string): number {
  const record = days[day];
  // The day before may have been finished later than this one, in another tab.
  return record ? Math.max(record[1], 1 + streakTo(days, dayBefore(day))) : 0;
}

/** The player's results in the daily challenge. */
export class DailyRecords {
  readonly #shelf = new Shelf<Days>('daily:1', (stored) => soundEntries(stored, isRecord));

  /** A day's best score, if it has been played, and the streak, which lasts until that day is missed. */
  read(prefix: string, day: string): { best?: number; streak: number } {
    const days = this.#shelf.read(prefix);
    return { best: days[day]?.[0], streak: streakTo(days, day) || streakTo(days, dayBefore(day)) };
  }

  record(prefix: string, day: string, score: number): void {
    const days = { ...this.#shelf.read(prefix) };
    days[day] = [Math.max(score, days[day]?.[0] ?? score), days[day]?.[1] ?? 1];
    const kept = Object.keys(days).sort().slice(-DAYS_KEPT);
    this.#shelf.write(
      prefix,
      Object.fromEntries(kept.map((each) => [each, [days[each]?.[0] ?? 0, streakTo(days, each)]])),
    );
  }
}
