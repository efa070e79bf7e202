import { expected } from '../../check/checks.js';
import type { Meter } from '../../meter/meter.js';
import { PER_VALUE } from '../../meter/prices.js';
import type { ModeMemory } from '../state/world.js';

/** Deep enough for any data, and the quickest way to find a cycle. */
const MAX_DEPTH = 64;

/** An object literal, from this realm or another. */
function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || !Object.getPrototypeOf(prototype ?? value);
}

/** A deep copy that is just what a trip through JSON would give, or an error if that loses data. */
export function copyJson(
  meter: Meter,
  value: unknown,
  name: string,
  isFrozen = false,
  depth = 0,
): unknown {
  meter.spend(PER_VALUE);
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (Number.isFinite(value)) return (value as number) + 0;

  let copy: unknown[] | Record<string, unknown>;
  if (depth > MAX_DEPTH) expected(name, `JSON at most ${MAX_DEPTH} deep, with no cycle`, value);
  if (Array.isArray(value)) {
    copy = [];
    for (let i = 0; i < value.length; i++)
      copy.push(copyJson(meter, value[i], name, isFrozen, depth + 1));
  } else if (typeof value === 'object' && isPlain(value) && !Object.hasOwn(value, '__proto__')) {
    copy = {};
    for (const key in value) {
      const item = (value as typeof copy)[key];
      if (item !== undefined) copy[key] = copyJson(meter, item, name, isFrozen, depth + 1);
    }
  } else
    expected(name, 'JSON: plain objects, lists, text, finite numbers, booleans and null', value);
  return isFrozen ? Object.freeze(copy) : copy;
}

/** A mode's state as a game keeps it. */
export function keepState(meter: Meter, given: unknown): Pick<ModeMemory, 'state' | 'size'> {
  const { work } = meter;
  const state = given === undefined ? given : copyJson(meter, given, 'state', true);
  return { state, size: meter.work - work };
}
