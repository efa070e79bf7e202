import { makeRoomAmongGhosts } from '../ghost/best-runs.js';
import { soundEntries, StoredValue } from '../storage/stored-value.js';
import { addDays, isDay, msAheadOfUtc, today } from './calendar.js';

/** Each day that was played, with its best score and the streak that it ended. */
type Days = Record<string, readonly [best: number, streak: number] | undefined>;

/** How the player stands in the challenge of one day. */
export interface Standing {
  /** Absent until that day has been played. */
  readonly best?: number;
  /** The streak as of today. It lasts until a whole day is missed. */
  readonly streak: number;
}

/** A streak is carried forward, so only a game that was begun days ago needs more than two. */
const DAYS_KEPT = 14;

const isRecord = (entry: unknown, day: string) =>
  isDay(day) && Array.isArray(entry) && entry.length === 2 && entry.every(Number.isFinite);

function streakTo(days: Days, day: string): number {
  const record = days[day];
  // The day before may have been finished later than this one, in another tab.
  return record ? Math.max(record[1], 1 + streakTo(days, addDays(day, -1))) : 0;
}

function withGame(before: Days, day: string, score: number, streak: number): Days {
  const [best = score, knownStreak = streak] = before[day] ?? [];
  const days: Days = { ...before, [day]: [Math.max(score, best), Math.max(streak, knownStreak)] };
  const kept = Object.keys(days).sort().slice(-DAYS_KEPT);
  return Object.fromEntries(
    kept.map((each) => [each, [days[each]?.[0] ?? 0, streakTo(days, each)]]),
  );
}

/** The player's results in the daily challenge. */
export class DailyRecords {
  readonly #days = new StoredValue<Days>('daily:1', (stored) => soundEntries(stored, isRecord));
  /** Until this is set, the stored days are UTC dates, as release 0.2 wrote them. */
  readonly #hasOwnDates = new StoredValue('own-date:1', (stored) => stored === true);

  read(prefix: string, day: string): Standing {
    const days = this.#days.read(prefix);
    const now = today();
    // Tomorrow has been played if its date came sooner in UTC, or where the player has flown from.
    const streak =
      streakTo(days, addDays(now, 1)) || streakTo(days, now) || this.#streakBefore(prefix, now);
    return { best: days[day]?.[0], streak };
  }

  record(prefix: string, day: string, score: number): void {
    const streak = 1 + this.#streakBefore(prefix, day);
    if (!this.#days.update(prefix, (days) => withGame(days, day, score, streak)))
      makeRoomAmongGhosts(prefix, () => this.#days.save(prefix));
    this.#hasOwnDates.update(prefix, () => true);
  }

  /** The streak that a game on this day adds to. */
  #streakBefore(prefix: string, day: string): number {
    const days = this.#days.read(prefix);
    // East of Greenwich, yesterday morning's game has the UTC date of the day before.
    const mayLag = msAheadOfUtc() > 0 && !this.#hasOwnDates.read(prefix);
    return streakTo(days, addDays(day, -1)) || (mayLag ? streakTo(days, addDays(day, -2)) : 0);
  }
}
