import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import { codeBot } from '../entrants/code-bot.js';
import { serverBot } from '../entrants/server-bot.js';
import { limits } from '../limits.js';
import type { Entrant } from '../types/entrant.js';
import { count } from '../wording.js';

const SCRIPT = /^[^.].*\.[cm]?js$/is;
const ADDRESS = /^[a-z]+:\/\//i;
/** No character takes more, so a larger file is refused unread. */
const MAX_BYTES = 3 * limits.source + 3;

/** Notepad and PowerShell may save UTF-16, which starts with its own mark. */
function decode(bytes: Buffer): string {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  return new TextDecoder(encoding).decode(bytes);
}

function readBot(path: string, file: string): Entrant {
  const source = statSync(path).size > MAX_BYTES ? undefined : decode(readFileSync(path));
  if (source === undefined || source.length > limits.source) {
    throw new Error(`${path} is over the limit of ${count(limits.source)} characters`);
  }
  return codeBot(source, { file });
}

/** A folder stands for the scripts in it. */
function expand(given: string): string[] {
  if (ADDRESS.test(given)) return [given];
  const found = statSync(given, { throwIfNoEntry: false });
  if (!found) throw new Error(`There is no ${given}. A server's address starts with http://`);
  if (!found.isDirectory()) return [given];
  const scripts = readdirSync(given)
    .filter((name) => SCRIPT.test(name))
    .sort()
    .map((name) => join(given, name))
    .filter((path) => statSync(path).isFile());
  if (!scripts.length) throw new Error(`${given} holds no .js, .mjs or .cjs file`);
  return scripts;
}

const shortName = (place: string): string =>
  ADDRESS.test(place) ? place.replace(ADDRESS, '').replace(/\/?(\?.*)?$/, '') : parse(place).name;

/** The bots in these files, folders and addresses. Where two would share a name, each goes by its path. */
export function readEntrants(given: readonly string[]): Map<string, Entrant> {
  const places = [...new Set(given.flatMap(expand))];
  const names = places.map(shortName);
  return new Map(
    places.map((place) => {
      const name = shortName(place);
      const isUnique = names.indexOf(name) === names.lastIndexOf(name);
      const entrant = ADDRESS.test(place)
        ? serverBot(place)
        : readBot(place, isUnique ? basename(place) : place);
      return [isUnique ? name : place, entrant];
    }),
  );
}
