import type { Report } from '../events/dispatch.js';
import { dashed, parsers, scriptOnlyNames } from './decorators.js';
import type { Parser } from './parser.js';
import { switches } from './parsers.js';
import type { AttributeName, Attributes } from './properties.js';

interface Entry {
  /** The property as it was last seen. */
  readonly raw: unknown;
  /** The same as attribute text, which makes equal objects compare equal. */
  text?: string;
  /** Why it was last refused. */
  refusal?: string;
}

/** Parses each of the element's properties as it changes, and warns once of each value that is no use. */
export class PropertyReader {
  readonly #host: object;
  readonly #report: Report;
  readonly #entries = new Map<string, Entry>();
  readonly #changed = new Set<string>();
  #given: Attributes = {};

  constructor(host: object, report: Report) {
    this.#host = host;
    this.#report = report;
  }

  noteChange(name: string): void {
    if (parsers.has(name) || scriptOnlyNames.has(name)) this.#changed.add(name);
  }

  /** Gives the same object until a property changes. */
  read(): Attributes {
    for (const name of this.#changed) this.#readProperty(name as AttributeName);
    this.#changed.clear();
    return this.#given;
  }

  /** Reports an attribute's current value, unless that has been done. */
  readonly refuse = (name: AttributeName, why: string): void => {
    const entry = this.#entries.get(name);
    if (!entry || entry.refusal === why) return;
    entry.refusal = why;
    const { text = '' } = entry;
    const shown = text.length > 60 ? `${text.slice(0, 60)}…` : text;
    this.#report(dashed(name), text, `${dashed(name)}="${shown}" is ignored: ${why}`);
  };

  #readProperty(name: AttributeName): void {
    const raw = (Reflect.get(this.#host, name) as string | object | null) ?? undefined;
    const last = this.#entries.get(name);
    if (Object.is(raw, last?.raw)) return;
    const entry: Entry = { raw };
    this.#entries.set(name, entry);
    const parse = parsers.get(name);
    let value: unknown = parse ? undefined : raw;
    if (parse) {
      try {
        entry.text = typeof raw === 'object' ? JSON.stringify(raw, withFunctions) : raw?.toString();
        if (entry.text === last?.text) {
          entry.refusal = last?.refusal;
          return;
        }
        if (isSet(entry.text, parse)) value = parse(entry.text, raw);
      } catch (error) {
        this.refuse(name, (error as Error).message);
      }
    }
    const given = Object.entries<unknown>({ ...this.#given, [name]: value });
    this.#given = Object.fromEntries(given.filter(([, each]) => each !== undefined));
  }
}

const functionNumbers = new WeakMap<object, number>();
let functionCount = 0;

/** JSON would leave a function out, and two that read alike may differ. So each stands as a number of its own. */
function withFunctions(_: string, value: unknown): unknown {
  if (typeof value !== 'function') return value;
  if (!functionNumbers.has(value)) functionNumbers.set(value, ++functionCount);
  return { function: functionNumbers.get(value) };
}

/** A bare switch is on. Anything else that is empty, such as a blank form field, is unset. */
const isSet = (text: string | undefined, parse: Parser<unknown>): text is string =>
  text !== undefined && (!!text.trim() || switches.has(parse));
