import { limits, readSource } from '@snake/contest';
import { number } from '../wording.js';
import type { Upload } from './upload.js';

/** Short enough for a projector, and within the league's limit even with " (100)" after it. */
export const NAME_LENGTH = 40;

const SCRIPT = /\.[cm]?js$/i;
const FLAWS = {
  empty: 'It is empty.',
  'not text': 'It is not text, though its name ends in .js.',
  'too big': `It is too big. A bot can have ${number(limits.source)} characters at most.`,
};
const UNREAD_FOLDER =
  'This folder is empty, or the browser cannot read it when it is dropped. Use “Choose a folder”.';

export type Reading = { name: string; source: string } | { refusal: string };

function nameOf(file: File): string {
  const letters = [...file.name.replace(SCRIPT, '').normalize().replace(/\s+/g, ' ').trim()];
  if (letters.length <= NAME_LENGTH) return letters.join('') || 'Nameless';
  return `${letters
    .slice(0, NAME_LENGTH - 1)
    .join('')
    .trim()}…`;
}

/** A file's bot, or the reason why it holds none. */
export async function readBot({ file }: Upload): Promise<Reading> {
  if (!file) return { refusal: UNREAD_FOLDER };
  if (!SCRIPT.test(file.name)) {
    return { refusal: 'It is not a JavaScript file. The name of a bot’s file ends in .js.' };
  }
  const reading = await readSource(file).catch(() => undefined);
  if (!reading) return { refusal: 'It could not be read. It may have been moved.' };
  return 'flaw' in reading ? { refusal: FLAWS[reading.flaw] } : { name: nameOf(file), ...reading };
}
