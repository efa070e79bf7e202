// Messages that the referee and the sandbox both give.
import { directions } from '@snake/core';

/** A wrong value, in few words. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'a list';
  return Object(value) === value ? 'an object' : String(value);
}

export const messageOf = (thrown: unknown): string =>
  thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : `It threw ${show(thrown)}`;

export function wrongMove(value: unknown): string {
  const lower = typeof value === 'string' && value.toLowerCase();
  const hint = directions.some((move) => move === lower) ? '. Write it in small letters' : '';
  return `A move must be 'up', 'right', 'down' or 'left', not ${show(value)}${hint}`;
}

/** A count with commas, the same in any locale. */
export const count = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ',');

/** Such as "1 game" or "1,200 games". */
export const countOf = (value: number, noun: string): string =>
  `${count(value)} ${noun}${value === 1 ? '' : 's'}`;
