import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import { codeBot } from '../entrants/code-bot.js';
import { nameBots } from '../entrants/name-bots.js';
import { decodeSource, MAX_SOURCE_BYTES, type SourceReading } from '../entrants/read-source.js';
import { serverBot } from '../entrants/server-bot.js';
import { limits } from '../limits.js';
import type { Entrant } from '../types/entrant.js';
import { count } from '../wording.js';

const SCRIPT = /\.[cm]?js$/i;
/** Hidden files, and what systems and tools leave in a folder. */
const CLUTTER = /^(\.|~\$|(__MACOSX|Thumbs\.db|desktop\.ini|Icon\r|node_modules)$)/i;
const ADDRESS = /^[a-z]+:\/\//i;

/** A path or an address, with its bot or the reason why it has none. */
type Entry = { readonly place: string; readonly entrant: Entrant };
type Omission = { readonly place: string; readonly reason: string };

export interface Field {
  readonly entrants: Map<string, Entrant>;
  /** The paths of the entrants that are files. */
  readonly files: readonly string[];
  readonly leftOut: readonly Omission[];
}

function readFile(place: string): Entry | Omission {
  const reading: SourceReading =
    statSync(place).size > MAX_SOURCE_BYTES
      ? { flaw: 'too big' }
      : decodeSource(readFileSync(place));
  if ('source' in reading)
    return { place, entrant: codeBot(reading.source, { file: basename(place) }) };
  if (reading.flaw !== 'too big') return { place, reason: `it is ${reading.flaw}` };
  throw new Error(`${place} is over the limit of ${count(limits.source)} characters`);
}

function readInFolder(place: string): Entry | Omission {
  const found = statSync(place, { throwIfNoEntry: false });
  if (found?.isDirectory()) {
    return { place, reason: 'it is a subfolder. Add it to the command to enter its bots' };
  }
  if (!SCRIPT.test(place)) return { place, reason: 'its name does not end in .js, .mjs or .cjs' };
  return found?.isFile() ? readFile(place) : { place, reason: 'it is not a file that can be read' };
}

/** A folder stands for all that is in it. */
function read(given: string): (Entry | Omission)[] {
  if (ADDRESS.test(given)) return [{ place: given, entrant: serverBot(given) }];
  const found = statSync(given, { throwIfNoEntry: false });
  if (!found) throw new Error(`There is no ${given}. A server's address starts with http://`);
  if (!found.isDirectory()) return [readFile(given)];
  const names = readdirSync(given).filter((name) => !CLUTTER.test(name));
  if (!names.some((name) => SCRIPT.test(name))) {
    const hint = `If each pupil has a folder in it, give ${join(given, '*')}`;
    throw new Error(`${given} holds no .js, .mjs or .cjs file. ${hint}`);
  }
  return names.sort().map((name) => readInFolder(join(given, name)));
}

const serverName = (url: string): string => url.replace(ADDRESS, '').replace(/\/?(\?.*)?$/, '');

/** Where two bots would share a name, each goes by its path. */
function byName(entries: readonly Entry[], files: readonly string[]): Map<string, Entrant> {
  const botNames = nameBots(files.map((file) => file.replaceAll(sep, '/')));
  const nameOf = ({ place }: Entry) => botNames[files.indexOf(place)] ?? serverName(place);
  const names = entries.map(nameOf);
  return new Map(
    entries.map((entry) => {
      const { place, entrant } = entry;
      const name = nameOf(entry);
      if (names.indexOf(name) === names.lastIndexOf(name)) return [name, entrant];
      return [place, 'source' in entrant ? codeBot(entrant.source, { file: place }) : entrant];
    }),
  );
}

/** The bots in these files, folders and addresses. The command's own `outputs` are not missed. */
export function readEntrants(given: readonly string[], outputs: readonly string[]): Field {
  const named = new Set([...given, ...outputs].map((place) => resolve(place)));
  const found = [...new Set(given)].flatMap((each) =>
    read(each).filter(
      (item) => 'entrant' in item || item.place === each || !named.has(resolve(item.place)),
    ),
  );
  const unique = [...new Map(found.map((item) => [resolve(item.place), item])).values()];
  const entries = unique.filter((item) => 'entrant' in item);
  const files = entries.map(({ place }) => place).filter((place) => !ADDRESS.test(place));
  return {
    entrants: byName(entries, files),
    files,
    leftOut: unique.filter((item) => 'reason' in item),
  };
}
