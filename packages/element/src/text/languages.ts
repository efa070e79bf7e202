import { Addition } from '../additions/additions.js';
import type { Labels } from './labels.js';

/** Some words of one language. */
export type Language = Partial<Labels> & { readonly direction?: 'rtl' };

/** The words that other scripts have added, by language code. */
export const addedLanguages = new Addition<ReadonlyMap<string, Language>>('languages');

/** Gives every game on the page more words of a language. */
export function addLanguage(code: string, words: Language): void {
  const all = new Map(addedLanguages.value);
  addedLanguages.set(all.set(code, { ...all.get(code), ...words }));
}
