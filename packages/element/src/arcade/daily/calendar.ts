// A day is a UTC date, such as 2027-03-14.

const DAY_MS = 86_400_000;

const dayAt = (ms: number) => new Date(ms).toISOString().slice(0, 10);

export const today = (): string => dayAt(Date.now());

export const dayBefore = (day: string): string => dayAt(Date.parse(day) - DAY_MS);

/** Counts from the start of 1970. */
export const dayNumber = (day: string): number => Date.parse(day) / DAY_MS;

export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && dayNumber(text) >= 0;
