import { validateOptions, type GameOptions } from '@snake/core';
import type { Sprite } from '../modes/look.js';
import type { Labels } from '../text/labels.js';
import { expected, plain, type Parser } from './parser.js';
import type { Stage } from './stage.js';

/** What the HUD can show. */
export const readingNames = [
  'score',
  'goal',
  'best',
  'lives',
  'length',
  'level',
  'speed',
  'time',
] as const;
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
  'journey',
] as const;
export type MenuSection = (typeof menuSections)[number];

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

function jsonObject(text: string): object {
  const value: unknown = JSON.parse(text.trim());
  return value instanceof Object && !Array.isArray(value) ? value : expected('a JSON object');
}

/** Each stage is read by the arcade. An empty list is none. */
export const stageList: Parser<readonly Stage[] | undefined> = (text, given) => {
  const list: unknown = typeof given === 'string' ? JSON.parse(text.trim()) : given;
  if (!Array.isArray(list)) expected('a list of stages');
  return list.length ? [...(list as Stage[])] : undefined;
};

export const rules: Parser<GameOptions> = (text, given) => {
  const options = jsonObject(text);
  // Modes may be names that are not registered yet, and a map's signs may be theirs.
  validateOptions({ ...options, modes: undefined, map: undefined });
  const { modes } = Object(given) as GameOptions;
  return { ...options, ...(modes && { modes }) };
};

export const modeNames: Parser<string[]> = (text) =>
  [...new Set(text.normalize('NFKC').match(/[^\s,+"[\]]+/g))].filter(
    (name) => plain(name) !== 'none',
  );

export const playerNames: Parser<string[]> = (text) => {
  // A name may start with a clan's tag, such as [ABC].
  const isJson = /^\s*\[\s*("|null|]\s*$)/.test(text);
  const names = isJson ? (JSON.parse(text.trim()) as unknown[]) : text.split(/[,，、،]/);
  return names.map((name) =>
    name instanceof Object
      ? expected('a list of texts')
      : `${(name ?? '') as string | number}`.trim(),
  );
};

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
