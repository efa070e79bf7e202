// QuickJS has neither `atob` nor `btoa`, and the core needs both for a snapshot.
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** Regroups the bits of some numbers. Bits that are left over are dropped. */
function regroup(values: readonly number[], from: number, to: number): number[] {
  const groups = [];
  let [held, bits] = [0, 0];
  for (const value of values) {
    held = (held << from) | value;
    for (bits += from; bits >= to;) groups.push((held >> (bits -= to)) & ((1 << to) - 1));
  }
  return groups;
}

/** A game's header is the same in each of its snapshots, so the last answer is kept. */
function rememberLast(convert: (text: string) => string): (text: string) => string {
  let last: readonly [string, string] = ['', ''];
  return (text) => (last = text === last[0] ? last : [text, convert(text)])[1];
}

export const atob = rememberLast((base64) => {
  const sextets = Array.from(base64.replace(/=+$/, ''), (digit) => DIGITS.indexOf(digit));
  return regroup(sextets, 6, 8)
    .map((byte) => String.fromCharCode(byte))
    .join('');
});

export const btoa = rememberLast((text) => {
  const bytes = Array.from(text, (sign) => sign.charCodeAt(0));
  return regroup([...bytes, 0], 8, 6)
    .slice(0, Math.ceil((text.length * 4) / 3))
    .map((sextet) => DIGITS[sextet])
    .join('')
    .padEnd(Math.ceil(text.length / 3) * 4, '=');
});
