// "Random numbers" in docs/formats.md, in BigInt, so it shares no 32-bit trick with the engine.

const word = (value: bigint): bigint => BigInt.asUintN(32, value);
const rotate = (w: bigint, by: bigint): bigint => word((w << by) | (w >> (32n - by)));

function mix(w: bigint): bigint {
  w = word((w ^ (w >> 16n)) * 0x85ebca6bn);
  w = word((w ^ (w >> 13n)) * 0xc2b2ae35n);
  return w ^ (w >> 16n);
}

function hash(text: string, salt: number): bigint {
  let w = 0x811c9dc5n ^ mix(BigInt(salt));
  for (let i = 0; i < text.length; i++) w = word((w ^ BigInt(text.charCodeAt(i))) * 0x01000193n);
  return mix(w);
}

export const checksum = (text: string): string => hash(text, 0).toString(36).padStart(7, '0');

export class Stream {
  private state: bigint[];

  constructor(seed: string, n: number) {
    this.state = [0, 1, 2, 3].map((i) => mix(word(hash(seed, i) + BigInt(n) * 0x9e3779b9n)));
  }

  private next(): bigint {
    const [a, b, c, d] = this.state;
    this.state = [a ^ d ^ b, b ^ c ^ a, c ^ a ^ word(b << 9n), rotate(d ^ b, 11n)];
    return word(rotate(word(b * 5n), 7n) * 9n);
  }

  fraction(): number {
    return Number(this.next()) / 2 ** 32;
  }

  below(bound: number): number {
    for (;;) {
      const product = this.next() * BigInt(bound);
      if (word(product) >= 2n ** 32n % BigInt(bound)) return Number(product >> 32n);
    }
  }
}
