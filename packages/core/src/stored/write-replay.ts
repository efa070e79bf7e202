import { oldestFirst, pageText } from '../engine/history.js';
import type { World } from '../engine/world.js';
import { defaults } from '../options/schema.js';
import { defaultStarts } from '../options/starts.js';
import { checksum, writeNumber } from './digits.js';

export const REPLAY_VERSION = 1;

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
  const counts: number[] = [];
  writeNumber(counts, writeNumber(counts, 0, tick), header.length);
  const turns = oldestFirst(history.pages).join('') + pageText(history);
  const text = `S${REPLAY_VERSION}-${String.fromCharCode(...counts)}${header}${turns}`;
  return text + checksum(text);
}
