import { checksum, CHECKSUM_LENGTH, DIGITS, FINAL_DIGITS } from '../history/digits.js';
import { orMalformed, refuseReplay } from './damage.js';
import { itemAt, readOptions, type StoredOptions } from './header.js';

const CHARACTERS_PER_TICK = 16;
/** Enough for the longest replay in lines of 64 characters. Each piece takes time to join. */
const MAX_PIECES = 250_000;

export const DEFAULT_MAX_TICKS = 1e6;

/** A replay taken apart. Whether its parts make a legal game shows only when it is played. */
export interface Replay extends StoredOptions {
  readonly version: number;
  readonly ticks: number;
  /** The JSON of each `[tick, edit]`, with a comma before each. */
  readonly edits: string;
  readonly turns: string;
}

/** A place in a text of digits. */
export interface Cursor {
  at: number;
}

const digitValues = /* @__PURE__ */ Uint8Array.from({ length: 128 }, (_, code) =>
  DIGITS.indexOf(String.fromCharCode(code)),
);

export function readNumber(text: string, cursor: Cursor): number {
  for (let value = 0, scale = 1; cursor.at < text.length && scale < 1e15; scale *= 16) {
    const digit = digitValues[text.charCodeAt(cursor.at++)] as number;
    value += digit * scale;
    if (digit < FINAL_DIGITS) return value;
  }
  return refuseReplay('malformed', 'has a number that does not end');
}

function readHeader(base64Url: string): StoredOptions & Pick<Replay, 'edits'> {
  const header = atob(base64Url.replaceAll('-', '+').replaceAll('_', '/')).trim();
  if (header[0] !== '[' || !header.endsWith(']')) throw new Error('its header is not a JSON list');
  const items = header.slice(1, -1);
  const first = itemAt(items, 0);
  return { ...readOptions(first), edits: items.slice(first.length) };
}

/** Undoes what a replay picks up on its way through mail, chat and prose. */
function tidy(pasted: string): string {
  // Long words get wrapped, some with invisible characters.
  const pieces = pasted.split(/[\s\u200b\xad]+/, MAX_PIECES + 1);
  if (pieces.length > MAX_PIECES) refuseReplay('too-long', `is in over ${MAX_PIECES} pieces`);
  const word = pieces.join('');
  // A replay starts and ends with a letter or digit, so any quotes, brackets or stops are not its own.
  const before = /^[^a-z\d]{0,8}/i.exec(word) as RegExpExecArray;
  const after = /[^a-z\d]*$/i.exec(word.slice(-8)) as RegExpExecArray;
  return word.slice(before[0].length, word.length - after[0].length);
}

export function readReplay(pasted: unknown, maxTicks = DEFAULT_MAX_TICKS): Replay {
  if (typeof pasted !== 'string') refuseReplay('malformed', 'must be text');
  // A low limit on ticks must not shut out a large map.
  const maxLength = Math.max(maxTicks, DEFAULT_MAX_TICKS) * CHARACTERS_PER_TICK;
  if (pasted.length > maxLength) refuseReplay('too-long', `is over ${maxLength} characters long`);

  const text = tidy(pasted);
  const [prefix, digits] =
    /^S(\d{1,9})-/.exec(text) ?? refuseReplay('malformed', 'must start with "S1-" or "S2-"');
  const version = Number(digits);
  if (version !== 1 && version !== 2) {
    refuseReplay('version', `has version ${version}; this release reads 1 and 2`);
  }
  const stray = /[^\w-]/u.exec(text);
  if (stray) refuseReplay('malformed', `has a stray "${stray[0]}" at character ${stray.index + 1}`);
  const body = text.slice(0, -CHECKSUM_LENGTH);
  if (!text.endsWith(checksum(body))) {
    refuseReplay('malformed', 'was cut short or changed: its checksum does not match');
  }

  const cursor = { at: prefix.length };
  const ticks = readNumber(body, cursor);
  if (ticks > maxTicks) refuseReplay('too-long', `has ${ticks} ticks; maxTicks is ${maxTicks}`);
  const turnsAt = readNumber(body, cursor) + cursor.at;
  if (turnsAt > body.length) refuseReplay('malformed', 'ends inside its header');
  const header = orMalformed('replay', () => readHeader(body.slice(cursor.at, turnsAt)));
  return { ...header, version, ticks, turns: body.slice(turnsAt) };
}
