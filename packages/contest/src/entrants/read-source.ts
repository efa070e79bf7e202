import { limits } from '../limits.js';

/** A file's text, or why it cannot be a bot's. */
export type SourceReading =
  { readonly source: string } | { readonly flaw: 'empty' | 'not text' | 'rich text' | 'too big' };

/** No character takes more than three bytes, so a larger file need not be read. */
export const MAX_SOURCE_BYTES = 3 * (limits.source + 1);

/** So that a file plays the same games, whichever editor has saved it. */
export const plainText = (source: string): string =>
  source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');

/** UTF-16 starts with its mark or, since code starts in ASCII, has a zero in its first two bytes. */
function unicodeOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

/** Notepad and PowerShell may save UTF-16 or Windows-1252. */
function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(unicodeOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 reads this as Latin-1, which has no œ, š or curly quotes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

export function decodeSource(bytes: Uint8Array): SourceReading {
  const source = plainText(decode(bytes));
  if (source.length > limits.source) return { flaw: 'too big' };
  if (source.includes('\0')) return { flaw: 'not text' };
  if (source.startsWith('{\\rtf')) return { flaw: 'rich text' };
  return source.trim() ? { source } : { flaw: 'empty' };
}

/** Reads a file for `codeBot`, be it UTF-8, UTF-16 or Windows-1252. */
export async function readSource(file: Blob): Promise<SourceReading> {
  if (file.size > MAX_SOURCE_BYTES) return { flaw: 'too big' };
  return decodeSource(new Uint8Array(await file.arrayBuffer()));
}
