/** A WAV file of silence, in one channel of 8,000 bytes a second. */
export function silence(seconds: number): Uint8Array<ArrayBuffer> {
  const length = 8000 * seconds;
  const header = [
    'RIFF',
    36 + length,
    'WAVE',
    'fmt ',
    16,
    0x10001,
    8000,
    8000,
    0x80001,
    'data',
    length,
  ];
  const file = new Uint8Array(4 * header.length + length).fill(128);
  header.forEach((word, index) => {
    if (typeof word === 'string') file.set(new TextEncoder().encode(word), 4 * index);
    else new DataView(file.buffer).setUint32(4 * index, word, true);
  });
  return file;
}
