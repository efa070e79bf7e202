import { checksum, CHECKSUM_LENGTH, DIGITS, FINAL_DIGITS } from '../history/digits.js';
import type { History, WrittenHistory } from '../history/history.js';
import type { Meter } from '../meter/meter.js';
import { PER_READ } from '../meter/prices.js';
import { checkVersion, orMalformed, refuseReplay } from './damage.js';
import { itemAt, readOptions, type StoredOptions } from './header.js';

const CHARACTERS_PER_TICK = 16;
/** Enough for the longest replay in lines of 64 characters. Each piece takes time to join. */
const MAX_PIECES = 250_000;

export const DEFAULT_MAX_TICKS = 1e6;
export const AFTER_THE_END = 'has inputs after its last tick';

/** A replay taken apart. Whether its parts make a legal game shows only when it is played. */
export interface Replay extends StoredOptions {
  readonly history: WrittenHistory;
  readonly ticks: number;
  /** Each is `slot * 2`, plus 1 for a left turn. */
  readonly turns: readonly number[];
}

function readHeader(base64Url: string): StoredOptions & Pick<History, 'edits'> {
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
  if (pieces.length > MAX_PIECES) refuseReplay(`is in over ${MAX_PIECES} pieces`, 'too-long');
  // A replay starts and ends with a letter or digit, so any quotes, brackets or stops are not its own.
  return pieces.join('').replace(/^[^a-z\d]{1,8}|[^a-z\d]{1,8}$/gi, '');
}

export function readReplay(pasted: unknown, maxTicks = DEFAULT_MAX_TICKS, meter?: Meter): Replay {
  if (typeof pasted !== 'string') refuseReplay('must be text');
  // A low limit on ticks must not shut out a large map.
  const maxLength = Math.max(maxTicks, DEFAULT_MAX_TICKS) * CHARACTERS_PER_TICK;
  if (pasted.length > maxLength) refuseReplay(`is over ${maxLength} characters long`, 'too-long');
  meter?.spend(pasted.length * PER_READ);

  const text = tidy(pasted);
  const [prefix, digits] =
    /^S(\d{1,9})-/.exec(text) ?? refuseReplay('must start with "S1-", "S2-" or "S3-"');
  const version = Number(digits);
  checkVersion('replay', version);
  const stray = /[^\w-]/u.exec(text);
  if (stray) refuseReplay(`has a stray "${stray[0]}" at character ${stray.index + 1}`);
  const body = text.slice(0, -CHECKSUM_LENGTH);
  if (!text.endsWith(checksum(body))) {
    refuseReplay('was cut short or changed: its checksum does not match');
  }

  let at = prefix.length;
  const readNumber = (): number => {
    for (let value = 0, scale = 1; at < body.length && scale < 1e15; scale *= 16) {
      const digit = DIGITS.indexOf(body.charAt(at++));
      value += digit * scale;
      if (digit < FINAL_DIGITS) return value;
    }
    return refuseReplay('has a number that does not end');
  };

  const ticks = readNumber();
  if (ticks > maxTicks) refuseReplay(`has ${ticks} ticks; maxTicks is ${maxTicks}`, 'too-long');
  const turnsAt = readNumber() + at;
  if (turnsAt > body.length) refuseReplay('ends inside its header');
  const { edits, ...stored } = orMalformed('replay', () => readHeader(body.slice(at, turnsAt)));

  const { players } = stored.options;
  const turns = [];
  let slot = 0;
  for (at = turnsAt; at < body.length;) {
    const value = readNumber();
    slot += Math.floor(value / 2);
    if (value < 2 || slot < players) refuseReplay('has turns out of order');
    if (slot >= (ticks + 1) * players) refuseReplay(AFTER_THE_END);
    turns.push(slot * 2 + (value % 2));
  }
  return {
    ...stored,
    ticks,
    turns,
    history: { version, edits, slot, turnsText: body.slice(turnsAt) },
  };
}
