import { oldestFirst, turnsText } from '../engine/history.js';
import type { World } from '../engine/world.js';
import { defaults } from '../options/schema.js';
import { defaultStarts } from '../options/starts.js';
import type { GameOptions } from '../types/options.js';
import { checksum, writeNumbers } from './digits.js';

export const LATEST_REPLAY_VERSION = 2;

/** The lowest version that can hold a game, so that older readers open all that they can. */
export const versionFor = (options: GameOptions): number =>
  Array.isArray(options.endWith) ? 2 : 1;

const escapeUnit = (unit: string): string =>
  `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

function toBase64Url(json: string): string {
  const base64 = btoa(json.replace(/[^ -~]/g, escapeUnit));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function writeReplay({ rules: { options }, history, tick }: World): string {
  const implied: Record<string, unknown> = {
    ...defaults,
    start: defaultStarts(options, options.length),
  };
  const stated = Object.entries(options).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(implied[key]),
  );
  const header = toBase64Url(
    JSON.stringify([Object.fromEntries(stated), ...oldestFirst(history.edits)]),
  );
  const counts = writeNumbers([tick, header.length]);
  const text = `S${versionFor(options)}-${counts}${header}${turnsText(history)}`;
  return text + checksum(text);
}
