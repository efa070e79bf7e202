import { refuse } from './error.js';

/** Returns a trusted copy of an outside value, or throws an error that says what is allowed. */
export type Check<T> = (value: unknown, path: string) => T;

/** A value as a message names it. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'function') return 'a function';
  if (value instanceof Promise) return 'a promise';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return Object(value) === value ? 'an object' : String(value);
}

/** What went wrong, whatever was thrown. */
export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : `it threw ${show(error)}`;

export const isSameJson = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

export function expected(path: string, allowed: string, value: unknown): never {
  return refuse(path, `must be ${allowed}, not ${show(value)}`);
}

export const number =
  (min: number, max: number, whole?: boolean): Check<number> =>
  (value, path) =>
    typeof value === 'number' && value >= min && value <= max && !(whole && value % 1)
      ? value + 0 // JSON has no -0
      : expected(path, `a ${whole ? 'whole ' : ''}number from ${min} to ${max}`, value);

export const whole = (min: number, max: number): Check<number> => number(min, max, true);

export const anyText: Check<string> = (value, path) =>
  typeof value === 'string' ? value : expected(path, 'text', value);

export const text =
  (maxLength: number): Check<string> =>
  (value, path) =>
    typeof value === 'string' && value.length <= maxLength
      ? value
      : expected(path, `text of at most ${maxLength} characters`, value);

export const oneOf =
  <T>(allowed: readonly T[]): Check<T> =>
  (value, path) =>
    allowed.includes(value as T)
      ? (value as T)
      : expected(path, `one of ${allowed.join(', ')}`, value);

export const flag = oneOf([true, false]);

/** No check can see what a function takes or gives, so this one fits a function of any type. */
export const callable: Check<never> = (value, path) =>
  typeof value === 'function' ? (value as never) : expected(path, 'a function', value);

export const object: Check<object> = (value, path) =>
  typeof value === 'object' && value && !Array.isArray(value)
    ? value
    : expected(path, 'an object', value);

export const list =
  <T>(check: Check<T>, min: number, max: number): Check<readonly T[]> =>
  (value, path) =>
    Array.isArray(value) && value.length >= min && value.length <= max
      ? Object.freeze([...(value as unknown[])].map((item, i) => check(item, `${path}[${i}]`)))
      : expected(path, `a list of ${min} to ${max}`, value);

/** Refuses a list in which two items have the same name. */
export function refuseRepeats(path: string, names: readonly string[]): void {
  names.forEach((name, i) => names.indexOf(name) < i && refuse(path, `has "${name}" twice`));
}

export type Shape<T> = { [Key in keyof T]-?: Check<T[Key]> };

/**
 * An object whose first `required` keys must be there. The copy is frozen, and has its keys in the
 * shape's order, so equal values give equal JSON. A `name` marks the outermost object.
 */
export const record =
  <T>(shape: Shape<T>, required: number, name?: string) =>
  (value: unknown, path = ''): T => {
    const given = object(value, name ?? path);
    const prefix = name ? '' : `${path}.`;
    for (const key in given) {
      if (!Object.hasOwn(shape, key))
        refuse(prefix + key, `is unknown: use ${Object.keys(shape).join(', ')}`);
    }
    const copy = {} as T;
    let place = 0;
    for (const key in shape) {
      const item = (given as T)[key];
      const checked =
        place++ < required || item !== undefined ? shape[key](item, prefix + key) : item;
      if (checked !== undefined) copy[key] = checked;
    }
    return Object.freeze(copy);
  };
