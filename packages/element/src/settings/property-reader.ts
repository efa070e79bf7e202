import { report } from '../events/dispatch.js';
import { dashed, parsers, scriptOnlyNames } from './decorators.js';
import { switches, type Parser } from './parsers.js';
import type { AttributeName, Attributes } from './properties.js';

interface Entry {
  /** The property as it was last seen. */
  raw?: unknown;
  /** The same as attribute text, which makes equal objects compare equal. */
  text?: string;
  value?: unknown;
  /** Why it was last refused. */
  refusal?: string;
}

/** Parses the element's properties, and warns once of each value that is no use. */
export class PropertyReader {
  readonly #host: EventTarget;
  readonly #entries = new Map<string, Entry>();
  #given: Attributes = {};

  constructor(host: EventTarget) {
    this.#host = host;
  }

  /** Gives the same object until a property changes. */
  read(): Attributes {
    let hasChanged = false;
    for (const name of parsers.keys()) if (this.#readProperty(name)) hasChanged = true;
    for (const name of scriptOnlyNames) if (this.#readProperty(name)) hasChanged = true;
    if (!hasChanged) return this.#given;

    return (this.#given = Object.fromEntries(
      [...this.#entries].flatMap(([name, { value }]) =>
        value === undefined ? [] : [[name, value]],
      ),
    ));
  }

  /** Reports an attribute's current value, unless that has been done. */
  refuse(name: AttributeName, why: string): void {
    const entry = this.#entries.get(name);
    if (!entry || entry.refusal === why) return;
    entry.refusal = why;
    const { text = '' } = entry;
    const shown = text.length > 60 ? `${text.slice(0, 60)}…` : text;
    report(this.#host, dashed(name), text, `${dashed(name)}="${shown}" is ignored: ${why}`);
  }

  /** Returns whether the property has changed. */
  #readProperty(name: string): boolean {
    const raw = (Reflect.get(this.#host, name) as string | object | null) ?? undefined;
    const last = this.#entries.get(name);
    if (Object.is(raw, last?.raw)) return false;
    const parse = parsers.get(name);
    const entry: Entry = { raw, value: parse ? undefined : raw };
    this.#entries.set(name, entry);
    if (!parse) return true;
    try {
      entry.text = typeof raw === 'object' ? JSON.stringify(raw, withFunctions) : raw?.toString();
      if (entry.text === last?.text) {
        Object.assign(entry, last, { raw });
        return false;
      }
      if (isSet(entry.text, parse)) entry.value = parse(entry.text, raw);
    } catch (error) {
      this.refuse(name as AttributeName, (error as Error).message);
    }
    return true;
  }
}

/** JSON would leave out a function, and so hide a change to one. */
const withFunctions = (_: string, value: unknown): unknown =>
  typeof value === 'function' ? String(value) : value;

/** A bare switch is on. Anything else that is empty, such as a blank form field, is unset. */
const isSet = (text: string | undefined, parse: Parser<unknown>): text is string =>
  text !== undefined && (!!text.trim() || switches.has(parse));
