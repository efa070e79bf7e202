// Every piece of work that this tab has held, by name. History entries come and go, and these stay.
import { recall, remember, rememberedKeys } from './tab-storage.js';
import type { Work } from './work.js';

const NAME = /^\d+-\d+$/;

/** Names sort from the oldest to the newest. */
export const newName = (): string => `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))}`;

export const workNamed = (name: string): Work | undefined => recall<Work>(name);

export const keepWork = (name: string, work: Work): void => remember(name, work);

/** The maps that the visitor has made in any work but this one. */
export function mapsBeside(name: string): string[] {
  const others = rememberedKeys().filter((key) => NAME.test(key) && key !== name);
  const maps = others.sort().flatMap((other) => {
    const work = workNamed(other);
    return (work?.maps.undo.length && work.setup.map) || [];
  });
  return [...new Set(maps)];
}
