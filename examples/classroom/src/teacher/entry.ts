import { codeBot, type Entrant } from '@snake/contest';
import type { BotFile } from '../files/read-bots.js';
import { rivals } from '../rivals.js';
import { freeName, sortedBy } from '../wording.js';

/** A bot that is entered, as plain data that can be stored. */
export interface Entry {
  readonly name: string;
  /** The name that it asked for, which another bot may have had. */
  readonly wanted: string;
  /** A built-in rival has none, and is known by `wanted`. */
  readonly file?: BotFile;
}

export type Unnumbered = Omit<Entry, 'name'>;

/** By name. Of those that want one name, the first has it, and the others get "(2)" and so on. */
export function numbered(bots: readonly Unnumbered[]): Entry[] {
  const taken: string[] = [];
  return sortedBy(bots, ({ wanted }) => wanted).map((bot) => {
    const name = freeName(bot.wanted, taken);
    taken.push(name);
    return { ...bot, name };
  });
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
