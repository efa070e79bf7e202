export const DAY_MS = 86_400_000;

/** The date in UTC at a time, such as 2027-03-14. */
export const dayAt = (ms: number): string => new Date(ms).toISOString().slice(0, 10);
