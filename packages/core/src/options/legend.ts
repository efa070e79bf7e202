import { object, text, type Check } from '../check/checks.js';
import { refuse } from '../check/error.js';
import type { GameOptions } from '../types/options.js';

const MAX_SIGNS = 64;

/** Legends that mean the same come out the same: sorted, and with each sign as a map reads it. */
export const checkLegend: Check<GameOptions['legend']> = (value, path) => {
  const entries = Object.entries(object(value, path)).map(([written, name]) => {
    const sign = written.normalize('NFKC');
    if (!/^[^\s\d#.^>vV<]$/.test(sign)) {
      refuse(path, `has "${written}": use one character, and no emoji, space, digit or #.^>vV<`);
    }
    return [sign, text(64)(name, `${path}.${sign}`)] as const;
  });
  if (entries.length > MAX_SIGNS) refuse(path, `has over ${MAX_SIGNS} signs`);
  return Object.freeze(Object.fromEntries(entries.sort()));
};
