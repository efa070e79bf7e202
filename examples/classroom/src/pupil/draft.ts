import { stemOf } from '../wording.js';
import { readStored, store, storedKeys } from './storage.js';

const KEY = 'bot:';

export const FIRST_NAME = 'My bot';

/** One of the pupil's bots. */
export interface Draft {
  readonly key: string;
  readonly name: string;
  readonly source: string;
  readonly changedAt: number;
}

export const titleOf = ({ name }: Draft): string => name.trim() || 'Nameless';

/** Whether the pupil has given it a name. */
export const isNamed = ({ name }: Draft): boolean =>
  !['', FIRST_NAME].includes(stemOf(name.trim()));

export const newKey = (): string => KEY + crypto.getRandomValues(new Uint32Array(2)).join('-');

export const createDraft = (name: string, source: string): Draft => ({
  key: newKey(),
  name,
  source,
  changedAt: Date.now(),
});

export function readDraft(key: string): Draft | undefined {
  try {
    const { name, source, changedAt } = JSON.parse(readStored(key) ?? '') as Partial<Draft>;
    if (typeof name !== 'string' || typeof source !== 'string') return undefined;
    return { key, name, source, changedAt: Number(changedAt) || 0 };
  } catch {
    return undefined;
  }
}

export const readDrafts = (): Draft[] =>
  storedKeys().flatMap((key) => (key.startsWith(KEY) && readDraft(key)) || []);

/** Returns the text that was stored, or `undefined` if storage refused it. */
export function writeDraft({ key, ...draft }: Draft): string | undefined {
  const text = JSON.stringify(draft);
  return store(key, text) ? text : undefined;
}
