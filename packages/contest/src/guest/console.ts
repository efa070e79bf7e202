import { messageOf, show } from '../wording.js';

function spell(value: unknown): string {
  if (value instanceof Error) return messageOf(value);
  if (typeof value === 'string') return value;
  if (typeof value !== 'object') return show(value);
  try {
    return JSON.stringify(value, (_, part: unknown) =>
      part instanceof Set || part instanceof Map ? [...part] : part,
    );
  } catch {
    return '(an object that holds itself)';
  }
}

/** A `console` whose every way of writing gives `write` one line. */
export function createConsole(write: (line: string) => void): object {
  const log = (...values: unknown[]): void => write(values.map(spell).join(' '));
  return { log, info: log, warn: log, error: log, debug: log, table: log, dir: log };
}
