import type { TimedEdit } from '../engine/history.js';
import { SnakeError, type ErrorCode } from '../error.js';
import { record, whole } from '../options/checks.js';
import type { Draft } from '../options/draft.js';
import { checkOptions, defaults } from '../options/schema.js';
import { defaultStarts } from '../options/starts.js';
import type { ResolvedOptions } from '../types/options.js';
import type { LoadOptions } from '../types/stored.js';
import { checksum, CHECKSUM_LENGTH, DIGITS, FINAL_DIGITS } from './digits.js';
import { LATEST_REPLAY_VERSION, versionFor } from './write-replay.js';

const DEFAULT_MAX_TICKS = 1e6;
const CHARACTERS_PER_TICK = 16;
const WORK_PER_TICK = 500;

/** A replay taken apart. Whether its parts make a legal game shows only when it is played. */
export interface Replay {
  readonly options: ResolvedOptions;
  readonly edits: readonly TimedEdit[];
  readonly ticks: number;
  readonly turns: string;
  /** How much work playing it may take, besides its ticks. */
  readonly budget: number;
}

/** A place in a text of digits. */
export interface Cursor {
  at: number;
}

export function refuseReplay(code: ErrorCode, problem: string): never {
  throw new SnakeError(code, 'replay', `The replay ${problem}`);
}

/** Runs a step of opening a stored game, in which any mistake means that the game is damaged. */
export function orMalformed<T>(field: string, open: () => T): T {
  try {
    return open();
  } catch (error) {
    if (error instanceof SnakeError && error.code !== 'invalid') throw error;
    throw new SnakeError(
      'malformed',
      field,
      `The ${field} is damaged: ${(error as Error).message}`,
    );
  }
}

export const checkLimits = (limits: LoadOptions): LoadOptions =>
  record<LoadOptions>({ maxTicks: whole(0, Infinity) }, 0, 'limits')(limits);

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

function readHeader(base64Url: string): Pick<Replay, 'options' | 'edits'> {
  const header: unknown = JSON.parse(atob(base64Url.replaceAll('-', '+').replaceAll('_', '/')));
  const isEdit = (item: unknown): boolean => Array.isArray(item) && Number.isInteger(item[0]);
  const [stated, ...edits] = header as [{ seed?: unknown } | null, ...unknown[]];
  if (typeof stated?.seed !== 'string' || !edits.every(isEdit)) {
    refuseReplay('malformed', 'has a header without a seed, or an edit without a tick');
  }
  const options = checkOptions({ ...defaults, ...stated }) as Draft & { length: number };
  const start = options.start ?? defaultStarts(options, options.length);
  return {
    options: checkOptions({ ...options, start }) as ResolvedOptions,
    edits: edits as TimedEdit[],
  };
}

export function readReplay(
  pasted: unknown,
  limits: LoadOptions,
  usualMaxTicks = DEFAULT_MAX_TICKS,
): Replay {
  const { maxTicks = usualMaxTicks } = limits;
  if (typeof pasted !== 'string') refuseReplay('malformed', 'must be text');
  // A low limit on ticks must not shut out a large map.
  const allowance = Math.max(maxTicks, DEFAULT_MAX_TICKS);
  if (pasted.length > allowance * CHARACTERS_PER_TICK) {
    refuseReplay('too-long', `is over ${allowance * CHARACTERS_PER_TICK} characters long`);
  }

  // Mail and chat programs wrap long words, some with invisible characters.
  const text = pasted.replace(/[\s\u200b\xad]+/g, '');
  const [prefix, digits] =
    /^S(\d{1,9})-/.exec(text) ?? refuseReplay('malformed', 'must start with "S1-" or "S2-"');
  const version = Number(digits);
  if (version < 1 || version > LATEST_REPLAY_VERSION) {
    refuseReplay('version', `has version ${version}; this release reads 1 and 2`);
  }
  const body = text.slice(0, -CHECKSUM_LENGTH);
  if (/[^\w-]/.test(body) || !text.endsWith(checksum(body))) {
    refuseReplay('malformed', 'was cut short or changed: its checksum does not match');
  }

  const cursor = { at: prefix.length };
  const ticks = readNumber(body, cursor);
  if (ticks > maxTicks) refuseReplay('too-long', `has ${ticks} ticks; maxTicks is ${maxTicks}`);
  const turnsAt = readNumber(body, cursor) + cursor.at;
  if (turnsAt > body.length) refuseReplay('malformed', 'ends inside its header');
  const { options, edits } = orMalformed('replay', () =>
    readHeader(body.slice(cursor.at, turnsAt)),
  );
  if (versionFor(options) !== version) refuseReplay('malformed', `is not of version ${version}`);
  // Only a caller who asks for a long game gets more than about a second of other work.
  const budget = Math.max(limits.maxTicks ?? 0, DEFAULT_MAX_TICKS) * WORK_PER_TICK;
  return { options, edits, ticks, turns: body.slice(turnsAt), budget };
}
