import { limits, nameBots, readSource } from '@snake/contest';
import { number } from '../wording.js';
import type { Upload } from './upload.js';

/** Leaves room for the number of a namesake. */
const NAME_LENGTH = limits.name - ` (${limits.entrants})`.length;

const SCRIPT = /\.[cm]?js$/i;
const FLAWS = {
  empty: 'It is empty.',
  'not text': 'It is not text, though its name ends in .js.',
  'rich text': 'It is rich text, as from TextEdit or WordPad. Save it again as plain text.',
  'too big': `It is too big. A bot can have ${number(limits.source)} characters at most.`,
};
const UNREAD_FOLDER =
  'This folder is empty, or the browser cannot read it when it is dropped. Use “Choose a folder”.';

const HIDDEN_ENDING =
  'Its name ends in .txt, which Windows hides. Turn on View, File name extensions, and rename it to end in .js.';
const NOT_A_SCRIPT = 'It is not a JavaScript file. The name of a bot’s file ends in .js.';

export interface BotFile {
  readonly path: string;
  readonly source: string;
}

export interface Refusal {
  readonly path: string;
  readonly reason: string;
}

export interface NamedBot {
  readonly name: string;
  readonly file: BotFile;
}

const shorten = (name: string): string =>
  name.length > NAME_LENGTH
    ? `${name.slice(0, NAME_LENGTH - 1).replace(/\p{Surrogate}$/u, '')}…`
    : name;

async function read({ path, file }: Upload): Promise<BotFile | Refusal> {
  if (!file) return { path, reason: UNREAD_FOLDER };
  if (/\.[cm]?js\.txt$/i.test(path)) return { path, reason: HIDDEN_ENDING };
  if (!SCRIPT.test(path)) return { path, reason: NOT_A_SCRIPT };
  const reading = await readSource(file).catch(() => undefined);
  if (!reading) return { path, reason: 'It could not be read. It may have been moved.' };
  return 'flaw' in reading ? { path, reason: FLAWS[reading.flaw] } : { path, ...reading };
}

/** The bots in files that came together, and the reason for each file that holds none. */
export async function readBots(
  uploads: readonly Upload[],
): Promise<{ bots: NamedBot[]; refusals: Refusal[] }> {
  const readings = await Promise.all(uploads.map(read));
  const files = readings.filter((reading) => 'source' in reading);
  const names = nameBots(files.map(({ path }) => path));
  return {
    bots: files.map((file, i) => ({ name: shorten(names[i] ?? file.path), file })),
    refusals: readings.filter((reading) => 'reason' in reading),
  };
}
