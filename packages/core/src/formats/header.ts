import { anyText, list, text } from '../check/checks.js';
import { refuse, SnakeError } from '../check/error.js';
import type { Draft } from '../options/draft.js';
import { labelOf, MAX_MODES } from '../options/modes.js';
import { checkOptions, defaults } from '../options/schema.js';
import { defaultStarts } from '../options/starts.js';
import type { Mode } from '../types/mode.js';
import type { ResolvedOptions } from '../types/options.js';

/** About twice what the largest options have. */
const MAX_VALUES = 2000;
const MAX_LENGTH = 2 ** 21;

/** Options as they are stored, with the modes only named. */
export interface StoredOptions {
  readonly options: ResolvedOptions;
  readonly labels: readonly string[];
}

/**
 * The item that starts at `from`, in JSON values with commas between them. One with too many values
 * in it is refused here, before `JSON.parse` can spend seconds on it.
 */
export function itemAt(json: string, from: number, maxValues = MAX_VALUES): string {
  let at = from;
  for (let depth = 0, values = 0, isText = false; at < json.length; at++) {
    const sign = json[at] as string;
    if (values > maxValues || at - from > MAX_LENGTH) {
      refuse('its header', `has an item of over ${maxValues} values or ${MAX_LENGTH} characters`);
    }
    if (sign === '"') isText = !isText;
    else if (isText) at += +(sign === '\\');
    else if (sign === ',' && !depth) break;
    else if (sign === ']' || sign === '}') depth--;
    else if (sign === '[' || sign === '{' || sign === ',') {
      depth += +(sign !== ',');
      values++;
    }
  }
  return json.slice(from, at);
}

export function readOptions(json: string): StoredOptions {
  const { modes = [], ...stated } = { ...JSON.parse(json) } as { modes?: unknown; seed?: unknown };
  anyText(stated.seed, 'seed');
  const options = checkOptions({ ...defaults, ...stated }) as Draft & { length: number };
  const start = options.start ?? defaultStarts(options, options.length);
  return {
    options: checkOptions({ ...options, start }) as ResolvedOptions,
    labels: list(text(80), 0, MAX_MODES)(modes, 'modes'),
  };
}

/** A mode, or one of its earlier versions as a mode of its own, if a label names that. */
function versionNamed(mode: Mode, label: string): Mode | undefined {
  if (labelOf(mode) === label) return mode;
  const old = mode.earlier?.find(({ version }) => labelOf({ ...mode, version }) === label);
  const earlier = mode.earlier?.filter(({ version }) => old && version < old.version);
  return old && { ...mode, ...old, earlier };
}

/** The modes that a stored game names, each in its version, from those that a caller has given. */
export function modesNamed(labels: readonly string[], given: readonly Mode[] = []): Mode[] {
  const modes = labels.map((label) => {
    const [mode] = given.flatMap((other) => versionNamed(other, label) ?? []);
    if (mode) return mode;
    const other = given.find(({ name }) => label.startsWith(`${name}@`));
    const problem = other ? `was given "${labelOf(other)}"` : 'was not given it in { modes }';
    throw new SnakeError('mode', 'modes', `The game needs the mode "${label}", and ${problem}`);
  });
  // A game of earlier versions was allowed when it was played, whatever is refused today.
  const isOld = modes.some((mode) => !given.includes(mode));
  return isOld ? modes.map((mode) => ({ ...mode, refuses: undefined })) : modes;
}

/** Stored options, with the modes that they name. */
export const withModes = (
  { options, labels }: StoredOptions,
  given?: readonly Mode[],
): ResolvedOptions => ({
  ...options,
  modes: modesNamed(labels, given),
});
