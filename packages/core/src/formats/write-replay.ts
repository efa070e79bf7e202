import { isSameJson } from '../check/checks.js';
import type { World } from '../engine/state/world.js';
import { checksum, writeNumber } from '../history/digits.js';
import { defaults } from '../options/schema.js';
import { defaultStarts } from '../options/starts.js';
import type { ResolvedOptions } from '../types/options.js';

const escapeUnit = (unit: string): string =>
  `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

function toBase64Url(json: string): string {
  const base64 = btoa(json.replace(/[^ -~]/g, escapeUnit));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Options as JSON, without those that a reader can work out. */
export function writeOptions(options: ResolvedOptions): string {
  const implied: Record<string, unknown> = {
    ...defaults,
    start: defaultStarts(options, options.length),
  };
  const stated = Object.entries(options).filter(([key, value]) => !isSameJson(value, implied[key]));
  return JSON.stringify(Object.fromEntries(stated));
}

export function writeReplay({ rules, history, tick }: World): string {
  const header = toBase64Url(`[${writeOptions(rules.options)}${history.edits}]`);
  const { version, turnsText, page } = history;
  const text = `S${version}-${writeNumber(tick)}${writeNumber(header.length)}${header}${turnsText}${page}`;
  return text + checksum(text);
}
