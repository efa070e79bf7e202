import { codeBot, type Entrant } from '@snake/contest';
import { rivals } from '../rivals.js';

/** A bot that is entered, as plain data that can be stored. */
export interface Entry {
  readonly name: string;
  /** The name that it asked for, which another bot may have had. */
  readonly wanted: string;
  /** A built-in rival has none, and is known by `wanted`. */
  readonly file?: { readonly path: string; readonly source: string };
}

export function entrantOf({ wanted, file }: Entry): Entrant {
  if (file) return codeBot(file.source, { file: file.path.split('/').at(-1) });
  return (rivals.find(({ name }) => name === wanted) ?? rivals[0]).bot;
}

export const areSameBots = (some: readonly Entry[], others: readonly Entry[]): boolean =>
  some.length === others.length &&
  some.every(
    ({ name, file }, i) => name === others[i]?.name && file?.source === others[i].file?.source,
  );
