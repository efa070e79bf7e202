/** UTF-16 has a mark, or else a zero in one of the two bytes of its first letter. */
function unicodeOf(bytes: Buffer): string {
  const start = bytes.toString('hex', 0, 2);
  if (/^(fffe|..00)/.test(start)) return 'utf-16le';
  return /^(feff|00)/.test(start) ? 'utf-16be' : 'utf-8';
}

/** A file's text. Notepad and PowerShell may save UTF-16 or Windows-1252. */
export function decode(bytes: Buffer): string {
  try {
    return new TextDecoder(unicodeOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 reads this as Latin-1, which has no œ, š or curly quotes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
