// The parsers of numbers, sizes and times, as people type them.
import type { GameOptions } from '@snake/core';
import { DAY_MS } from '../values/date.js';
import { expected, plain, type Parser } from './parser.js';

/** What a number must be, given the unit after it. Returns its value, or NaN if it is out of range. */
type Measure = (amount: number, unit: string) => number;

/**
 * Reads a number and its unit, or gives NaN. A point or a comma may be decimal, or may part the
 * thousands, as a space may. The reading that is in range is taken. If both are, `1,000` is a
 * thousand of anything but seconds, and the rest is refused.
 */
function quantity(text: string, given: unknown, measure: Measure): number {
  const [, digits = '', unit = ''] = /^(-?[\d.,\s'’_]*\d)\s*([a-z]*)$/.exec(plain(text)) ?? [];
  const decimal = digits ? measure(Number(digits.replace(',', '.')), unit) : NaN;
  const isGrouped = typeof given !== 'number' && /^[1-9]\d{0,2}(\D\d{3})+$/.test(digits);
  const ungrouped = digits.replace(/\D/g, '');
  const grouped = isGrouped ? measure(Number(ungrouped), unit) : NaN;
  if (isNaN(grouped)) return decimal;
  return isNaN(decimal) || (digits.includes(',') && unit !== 's')
    ? grouped
    : expected(
        `${ungrouped}${unit} or ${Number(digits.replace(',', '.'))}${unit}: it could be either`,
      );
}

const within = (value: number, min: number, max: number) =>
  value >= min && value <= max ? value : NaN;

const timeUnits = [
  [/^(ms|millisecond)s?$/, 1],
  [/^(s|secs?|seconds?)$/, 1000],
  [/^(m|mins?|minutes?)$/, 60_000],
  [/^(h|hrs?|hours?)$/, 3_600_000],
] as const;

const inMs: Measure = (amount, unit) =>
  amount * (timeUnits.find(([spelling]) => spelling.test(unit))?.[1] ?? NaN);

export const whole =
  (min: number, max: number, allowedUnit = ''): Parser<number> =>
  (text, given) => {
    const count = quantity(text, given, (amount, unit) =>
      amount % 1 || (unit && unit !== allowedUnit) ? NaN : within(amount, min, max),
    );
    return isNaN(count) ? expected(`a whole number from ${min} to ${max}`) : count;
  };

export const gridSize: Parser<'fill' | GameOptions> = (text) => {
  if (plain(text) === 'fill') return 'fill';
  const [, across, down = across] = /^(\d+)(?:\s*[x×*,\s]\s*(\d+))?$/.exec(plain(text)) ?? [];
  const side = (cells?: string) =>
    within(Number(cells), 2, 1024) ||
    expected('2 to 1024 cells a side, such as 20 or 30x20, or fill');
  return { cols: side(across), rows: side(down) };
};

const namedSpeeds = new Map([
  ['slow', '5'],
  ['normal', '8'],
  ['fast', '12.5'],
]);

/** Gives the length of a tick. */
export const speed: Parser<number> = (text, given) => {
  const tickMs = quantity(namedSpeeds.get(plain(text)) ?? text, given, (amount, unit) =>
    within(!unit && amount <= 60 ? 1000 / amount : inMs(amount, unit), 1, 10_000),
  );
  const example = within(parseFloat(text), 61, 10_000) || 125;
  return (
    Math.round(tickMs) ||
    expected(`slow, normal, fast, 0.1 to 60 cells a second, or a tick such as ${example}ms`)
  );
};

/** Reads `90s`, `1:30`, `1.5 min` or `1m 30s` as milliseconds. `bare` reads a number with no unit. */
const timeOf =
  (leastMs: number, bare: (amount: number) => number, examples: string): Parser<number> =>
  (text, given) => {
    const parts = plain(text)
      .replace(/^(?:(\d+):)?(\d+):([0-5]\d)(\s*min)?$/, '0$1h$2m$3s')
      .split(/([^a-z]+[a-z]*)/)
      .filter(Boolean);
    const measure: Measure = (amount, unit) =>
      within(unit || parts.length > 1 ? inMs(amount, unit) : bare(amount), 0, DAY_MS);
    const sum = parts.reduce((ms, part) => ms + quantity(part, given, measure), 0);
    const ms = within(Math.round(sum), leastMs, DAY_MS);
    return isNaN(ms) ? expected(`up to a day with its unit, such as ${examples}`) : ms;
  };

// A small bare number may well mean seconds.
export const delay = timeOf(0, (amount) => (amount > 30 || !amount ? amount : NaN), '3s or 500ms');

// No game lasts 90 ms or 60,000 s. But 2 may mean minutes, and 3600 either seconds or milliseconds.
export const gameTime = timeOf(
  1,
  (amount) => within(amount, 10, 999) * 1000 || within(amount, 10_000, DAY_MS),
  '90s, 1:30 or 1.5 min',
);
