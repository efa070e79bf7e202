import { limits } from '@snake/contest';
import { number } from '../wording.js';
import type { Upload } from './upload.js';

/** Short enough for a projector, and within the league's limit even with " (100)" after it. */
export const NAME_LENGTH = 40;

const SCRIPT = /\.[cm]?js$/i;
/** No encoding that is read here takes more bytes for one unit of a string. */
const MOST_BYTES = (limits.source + 1) * 3;
const TOO_LONG = `It is too big. A bot can have ${number(limits.source)} characters at most.`;
const UNREAD_FOLDER =
  'This folder is empty, or the browser cannot read it when it is dropped. Use “Choose a folder”.';

export type Reading = { name: string; source: string } | { refusal: string };

/** UTF-16 starts with its mark or, since code starts in ASCII, has a zero in its first two bytes. */
function utf16Of([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return undefined;
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(utf16Of(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    // What Notepad calls ANSI.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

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
  if (file.size > MOST_BYTES) return { refusal: TOO_LONG };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { refusal: 'It could not be read. It may have been moved.' };

  const source = decode(new Uint8Array(bytes)).replace(/\r\n?/g, '\n');
  if (!source.trim()) return { refusal: 'It is empty.' };
  if (source.includes('\0')) return { refusal: 'It is not text, though its name ends in .js.' };
  if (source.length > limits.source) return { refusal: TOO_LONG };
  return { name: nameOf(file), source };
}
