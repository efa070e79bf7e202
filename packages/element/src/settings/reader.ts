import { messageOf, report } from '../events.js';
import {
  attributeNames,
  dashed,
  parsers,
  type AttributeName,
  type Attributes,
} from './attributes.js';
import { flag, pad } from './parsers.js';
import { defaults, presetSettings, type Settings } from './presets.js';

type Host = EventTarget & Partial<Record<AttributeName, string | number | boolean | object | null>>;

interface Entry {
  /** The property as it was last seen. */
  raw?: unknown;
  /** The same as attribute text, which makes equal objects compare equal. */
  text?: string;
  value?: unknown;
  /** Why it was last refused. */
  refusal?: string;
}

/** Turns the element's properties into settings, and warns once of each value that is no use. */
export class SettingsReader {
  /** It stays the same object until a property changes. */
  settings: Settings = defaults;
  readonly #host: Host;
  readonly #entries: Partial<Record<AttributeName, Entry>> = {};

  constructor(host: Host) {
    this.#host = host;
  }

  read(): Settings {
    if (attributeNames.filter((name) => this.#parseIfChanged(name)).length) {
      const given: Attributes = Object.fromEntries(
        Object.entries(this.#entries).flatMap(([name, { value }]) =>
          value === undefined ? [] : [[name, value]],
        ),
      );
      this.settings = {
        ...defaults,
        ...(given.preset && presetSettings[given.preset]),
        // A HUD or a size of the author's replaces the preset's button, or its `fill`.
        ...(given.hud && { control: defaults.control }),
        ...((given.map ?? given.rules?.cols ?? given.rules?.rows) && { gridSize: undefined }),
        ...given,
      };
    }
    return this.settings;
  }

  /** Reports an attribute's current value, unless that has been done. */
  refuse(name: AttributeName, why: string): void {
    const entry = this.#entries[name];
    if (!entry || entry.refusal === why) return;
    entry.refusal = why;
    const { text = '' } = entry;
    const shown = text.length > 60 ? `${text.slice(0, 60)}…` : text;
    report(this.#host, dashed(name), text, `${dashed(name)}="${shown}" is ignored: ${why}`);
  }

  #parseIfChanged(name: AttributeName): boolean {
    const raw = this.#host[name] ?? undefined;
    const last = this.#entries[name] ?? {};
    if (Object.is(raw, last.raw)) return false;
    const entry: Entry = (this.#entries[name] = { raw });
    const parse = parsers[name];
    try {
      const text = (entry.text = typeof raw === 'object' ? JSON.stringify(raw) : raw?.toString());
      if (text === last.text) {
        this.#entries[name] = { ...last, raw };
        return false;
      }
      // A bare switch is on. Anything else that is empty, such as a blank form field, is unset.
      if (text !== undefined && (text.trim() || parse === flag || parse === pad)) {
        entry.value = parse(text);
      }
    } catch (error) {
      this.refuse(name, messageOf(error));
    }
    return true;
  }
}
