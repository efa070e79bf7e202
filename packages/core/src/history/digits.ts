import { hash } from '../random/hash.js';

/** The base64url alphabet. A replay uses no other character. */
export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** Digits below this end a number. The 16 others each carry four bits and say that more follow. */
export const FINAL_DIGITS = 48;

export const CHECKSUM_LENGTH = 7;

/** The digits of a whole number. */
export const writeNumber = (value: number): string =>
  value < FINAL_DIGITS
    ? DIGITS.charAt(value)
    : DIGITS.charAt(FINAL_DIGITS + (value % 16)) +
      writeNumber(Math.floor((value - FINAL_DIGITS) / 16));

/** Tells damage from a whole text. It is no defence against forgery: playing the text is. */
export const checksum = (text: string): string =>
  (hash(text) >>> 0).toString(36).padStart(CHECKSUM_LENGTH, '0');
