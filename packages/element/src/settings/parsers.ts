import { validateOptions, type GameOptions } from '@snake/core';
import type { Sprite } from '../modes/look.js';
import type { Labels } from '../text/labels.js';

/** What the HUD can show. */
export const readingNames = ['score', 'best', 'length', 'level', 'speed', 'time'] as const;
export type Reading = (typeof readingNames)[number];

/** What the arcade's menu can offer. */
export const menuSections = [
  'mode',
  'speed',
  'size',
  'food',
  'theme',
  'opponents',
  'daily',
] as const;
export type MenuSection = (typeof menuSections)[number];

/**
 * Reads an attribute's text, or throws an error that says what is allowed. For a property that was
 * given an object, the text is its JSON, and `given` the object.
 */
export type Parser<Value> = (text: string, given?: unknown) => Value;

function expected(allowed: string): never {
  throw new Error(`expected ${allowed}`);
}

/** Evens out case, outer spaces and the full-width forms that an input method types. */
const plain = (text: string) => text.normalize('NFKC').trim().toLowerCase();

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

const inMs: Measure = (amount, unit) =>
  unit === 'ms' ? amount : unit === 's' ? amount * 1000 : NaN;

export const trimmed: Parser<string> = (text) => text.trim();

export const oneOf =
  <const Name extends string>(names: readonly Name[]): Parser<Name> =>
  (text) =>
    names.find((name) => name === plain(text)) ?? expected(`one of ${names.join(', ')}`);

export const listOf =
  <Name extends string>(names: readonly Name[]): Parser<Name[]> =>
  (text) =>
    [...new Set(plain(text).match(/[^\s,"[\]]+/g))]
      .map((name) => oneOf([...names, 'none'])(name))
      .filter((name): name is Name => name !== 'none');

/** Takes `off` and `false` for `none`. */
export const orOff =
  <Value>(parse: Parser<Value>): Parser<Value> =>
  (text) =>
    parse(/^(off|false)$/.test(plain(text)) ? 'none' : text);

/** What a switch's text means, if anything. XHTML writes `wrap="wrap"`. */
export function switchValue(text: string): boolean | undefined {
  if (/^(|true|on|yes|1|wrap|sound|autoplay|autostart|menu|ghost|share)$/.test(plain(text)))
    return true;
  return /^(false|off|no|0|none)$/.test(plain(text)) ? false : undefined;
}

export const flag: Parser<boolean> = (text) => switchValue(text) ?? expected('true or false');

export const pad: Parser<boolean | 'auto'> = (text) =>
  plain(text) === 'auto' ? 'auto' : (switchValue(text) ?? expected('one of auto, on, off'));

/** The parsers for which empty text means on. To the rest, it means unset. */
export const switches = new Set<Parser<unknown>>([flag, pad]);

/** Also takes a switch. Off is unset, and on stands for the text `whenOn`. */
export function orSwitch<Value>(parse: Parser<Value>, whenOn: string): Parser<Value | undefined> {
  const parser = (text: string) => {
    const isOn = switchValue(text);
    return isOn === false ? undefined : parse(isOn ? whenOn : text);
  };
  switches.add(parser);
  return parser;
}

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

export const duration: Parser<number> = (text, given) => {
  const ms = quantity(text, given, (amount, unit) =>
    // A small bare number may well mean seconds.
    within(!unit && (amount > 30 || !amount) ? amount : inMs(amount, unit), 0, 86_400_000),
  );
  return isNaN(ms) ? expected('up to a day with its unit, such as 3s or 500ms') : ms;
};

function jsonObject(text: string): object {
  const value: unknown = JSON.parse(text.trim());
  return value instanceof Object && !Array.isArray(value) ? value : expected('a JSON object');
}

export const rules: Parser<GameOptions> = (text, given) => {
  const options = jsonObject(text);
  // Modes may be names that are not registered yet. JSON holds no more of them than that.
  validateOptions({ ...options, modes: undefined });
  const { modes } = Object(given) as GameOptions;
  return { ...options, ...(modes && { modes }) };
};

export const map: Parser<string> = (text) => {
  validateOptions({ map: text });
  return text;
};

export const modeNames: Parser<string[]> = (text) =>
  [...new Set(text.normalize('NFKC').match(/[^\s,+"[\]]+/g))].filter(
    (name) => plain(name) !== 'none',
  );

export const sprites: Parser<Record<string, Sprite>> = (text, given) => {
  const pictures = Object.entries(
    typeof given === 'object' && !Array.isArray(given) ? { ...given } : jsonObject(text),
  );
  for (const [name, sprite] of pictures) {
    if (!/string|function|undefined/.test(typeof (sprite ?? undefined)))
      expected(`an emoji, a URL or a function for ${name}`);
  }
  return Object.fromEntries(pictures.filter(([, sprite]) => sprite));
};

export const sounds: Parser<Record<string, string>> = (text) =>
  Object.fromEntries(
    Object.entries<unknown>({ ...jsonObject(text) })
      .filter(([, url]) => url)
      .map(([name, url]) => [name, typeof url === 'string' ? url : expected(`a URL for ${name}`)]),
  );

export const labels: Parser<Partial<Labels>> = (text) => {
  const words = jsonObject(text);
  for (const [name, word] of Object.entries<unknown>({ ...words })) {
    const { other = word, ...plurals } = (word instanceof Object ? word : {}) as {
      other?: unknown;
    };
    const forms = [other ?? '', ...Object.values(plurals)];
    if (forms.some((form) => typeof form !== 'string')) expected(`text for ${name}`);
  }
  return words;
};
