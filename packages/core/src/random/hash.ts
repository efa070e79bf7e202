/** MurmurHash3's finaliser: each bit of the input flips about half of the output. */
export function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** FNV-1a over UTF-16 code units, from a salted basis, then mixed. */
export function hash(text: string, salt = 0): number {
  let word = 0x811c9dc5 ^ mix(salt);
  for (let i = 0; i < text.length; i++) word = Math.imul(word ^ text.charCodeAt(i), 0x01000193);
  return mix(word);
}
