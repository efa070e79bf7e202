import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** 24 hexadecimal digits that stand for some JSON values, and do not give them away. */
export const digest = (...values: unknown[]): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(values))).subarray(0, 12));

/** A whole number of 32 bits that looks random, but follows from some JSON values. */
export const numberFrom = (...values: unknown[]): number =>
  parseInt(digest(...values).slice(0, 8), 16);
